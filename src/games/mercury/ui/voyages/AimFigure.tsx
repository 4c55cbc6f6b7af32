import type { JSX } from 'preact';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { Stars } from '../../../../ui/ladder/Stars.tsx';
import type { Voyage } from '../../data/voyages.ts';
import type { Controls } from '../controls.ts';
import { describeMark } from '../ladder.ts';

/** What three stars take. */
export function AimFigure({ controls, voyage }: { controls: Controls; voyage: Voyage }): JSX.Element {
  return (
    <Figure label={<Stars earned={MOST_STARS} />} onExplain={controls.explainer('stars')}>
      {describeMark(voyage)}
    </Figure>
  );
}

import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { resultOf } from '../../../../ui/results/par.ts';
import type { Session } from '../../../../ui/session/session.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { names } from '../texts/names.ts';
import './pace.css';
import type { GhostSource } from './ghosts.ts';
import type { Ghost, Pace } from './race.ts';
import { paceTexts } from './texts.ts';

interface PaceFigureProps {
  readonly source: GhostSource;
  readonly ghost: Ghost;
  /** The move of the throw that the lead is for. */
  readonly move: number;
  onExplain(): void;
}

/** The lead over the ghost: in certificates where those differ, since they decide first, and otherwise in moves. */
export function PaceFigure({ source, ghost: { lead }, move, onExplain }: PaceFigureProps): JSX.Element {
  const texts = paceTexts.value;
  const gap = lead.certificates || lead.moves;
  const words = lead.certificates ? texts.inCertificates : texts.inMoves;
  return (
    <Figure label={texts.against[source]} onExplain={onExplain}>
      <span
        class={gap > 0 ? 'pace-lead good' : 'pace-lead'}
        data-testid="pace"
        data-value={lead.worth}
        data-move={move}
      >
        {gap === 0 ? texts.level : words(number(Math.abs(gap)), gap > 0)}
      </span>
    </Figure>
  );
}

/** The result to beat, until there is a throw to project from. */
export function RivalFigure({
  session,
  onExplain,
}: {
  session: Session<Mercury>;
  onExplain(): void;
}): JSX.Element {
  const result = useMemo(
    () => resultOf(session.match.peek(), session.save.peek().rival?.actions ?? []),
    [session],
  );
  return (
    <Figure label={paceTexts.value.names.rival} onExplain={onExplain}>
      {result && names.value.moves(result.turn)}
    </Figure>
  );
}

/** Follows the number of the move, as "60 of ≈141". */
export function ProjectedFinish({ pace }: { pace: ReadonlySignal<Pace | null> }): JSX.Element | null {
  return pace.value && <span class="projected-finish"> {paceTexts.value.of(pace.value.finish)}</span>;
}

import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { GuideNote } from '../../../../ui/game/BoardNotes.tsx';
import { HOLDS } from '../../rules/state.ts';
import type { Controls } from '../controls.ts';
import type { ShipQuestion } from '../driver/questions.ts';
import { guideTexts } from '../texts/guide.ts';

const IDEAS = [
  'place',
  'load',
  'course',
  'sail',
  'second',
  'deliver',
  'landing',
  'delivered',
  'plan',
] as const;

/** Ideas for a player who strays, each with the step that it stands in for. */
const STRAYED = { elsewhere: 'place', empty: 'load', waiting: 'sail' } as const;

type Idea = (typeof IDEAS)[number] | keyof typeof STRAYED;

/** The idea follows the game, so that it is never out of date. */
function ideaFor({ play }: Controls, { kind, ship, preset }: ShipQuestion): Idea {
  const held = ship.holds.length;
  const chosen = play.chosen.value?.key;
  if (kind === 'place') return chosen === preset ? kind : 'elsewhere';
  if (kind === 'landing') return kind;
  if (chosen === ship.at) return 'waiting';
  if (at(play.view.value.players, 0).counted > 0) return kind === 'load' ? 'delivered' : 'plan';
  if (kind === 'load') return held === 0 ? 'load' : 'second';
  if (held === HOLDS && chosen === undefined) return 'deliver';
  return chosen !== undefined ? 'sail' : held === 0 ? 'empty' : 'course';
}

/** The guided first game. */
export function Guide({ controls }: { controls: Controls }): JSX.Element | null {
  const question = controls.play.question.value;
  if (!question || question.kind === 'plan') return null;
  const idea = ideaFor(controls, question);
  const step = IDEAS.findIndex((one) => one === idea || one === STRAYED[idea as keyof typeof STRAYED]);
  return (
    <GuideNote step={`${step + 1}/${IDEAS.length}`} onSkip={() => controls.play.adjust({ guide: null })}>
      {guideTexts.value[idea]}
    </GuideNote>
  );
}

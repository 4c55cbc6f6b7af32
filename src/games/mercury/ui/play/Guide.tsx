import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { GuideNote } from '../../../../ui/game/BoardNotes.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { HOLDS } from '../../rules/state.ts';
import { bestOf, routeStars } from '../../rules/voyage.ts';
import type { Controls } from '../controls.ts';
import type { QuestionOf, ShipQuestion } from '../driver/questions.ts';
import { guideTexts } from '../texts/guide.ts';

const SAILING = ['load', 'course', 'sail', 'second', 'deliver', 'landing', 'delivered', 'rest'] as const;
const PLANNING = ['planner', 'total', 'planned'] as const;

/** Ideas for a player who strays, each with the step that it stands in for. */
const STRAYED = { empty: 'load', waiting: 'sail', longer: 'total' } as const;

type Idea = (typeof SAILING | typeof PLANNING)[number] | keyof typeof STRAYED;

function sailingIdea({ play }: Controls, { kind, ship }: ShipQuestion): Idea {
  const held = ship.holds.length;
  const chosen = play.chosen.value?.key;
  if (kind === 'landing') return kind;
  if (chosen === ship.at) return 'waiting';
  if (at(play.view.value.players, 0).counted > 0) return kind === 'load' ? 'delivered' : 'rest';
  if (kind === 'load') return held === 0 ? 'load' : 'second';
  if (held === HOLDS && chosen === undefined) return 'deliver';
  return chosen !== undefined ? 'sail' : held === 0 ? 'empty' : 'course';
}

function planningIdea({ play: { view }, setup }: Controls, { total }: QuestionOf<'plan'>): Idea {
  const { moves, deliveries } = total;
  if (deliveries < view.value.remaining) return moves > 0 ? 'total' : 'planner';
  return routeStars(moves, bestOf(setup) ?? moves) === MOST_STARS ? 'planned' : 'longer';
}

/** The first voyage teaches sailing, and the second the planner. The idea follows the game, so it is never stale. */
export function ideaFor(controls: Controls): Idea | null {
  const { question, notes, hint } = controls.play;
  if ((notes.value.guide ?? 2) > 1 || hint.value) return null;
  const asked = question.value;
  if (controls.setup.voyage === 'plan') return asked?.kind === 'plan' ? planningIdea(controls, asked) : null;
  return asked && asked.kind !== 'plan' && asked.kind !== 'place' ? sailingIdea(controls, asked) : null;
}

export function Guide({ controls, idea }: { controls: Controls; idea: Idea }): JSX.Element {
  const ideas: readonly Idea[] = controls.planner.value ? PLANNING : SAILING;
  const step = ideas.findIndex((one) => one === idea || one === STRAYED[idea as keyof typeof STRAYED]);
  return (
    <GuideNote step={`${step + 1}/${ideas.length}`} onSkip={() => controls.play.adjust({ guide: null })}>
      {guideTexts.value[idea]}
    </GuideNote>
  );
}

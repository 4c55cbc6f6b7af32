import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { GuideNote } from '../../../../ui/game/BoardNotes.tsx';
import { CAPTAIN, OFFICERS } from '../../data/cards.ts';
import { STATIONS } from '../../data/liner.ts';
import { isLeading } from '../../rules/cards.ts';
import type { View } from '../../rules/view.ts';
import type { OrderQuestion } from '../driver/questions.ts';
import type { Night } from '../driver/types.ts';
import { guideTexts } from '../texts/guide.ts';

const ORDERING = ['captain', 'give', 'play', 'fetch', 'water', 'lead', 'ahead'] as const;
const LOOKING = ['look', 'change', 'rows', 'changed'] as const;

type Idea = (typeof ORDERING | typeof LOOKING)[number];

function orderingIdea(view: View, { subject }: OrderQuestion, chosen: boolean): Idea | null {
  const officer = at(view.cards, OFFICERS[1]);
  const stands = subject.type === 'ready';
  if (!stands && subject.type !== 'orders') return null;
  if (officer.status === 'waiting') return stands ? 'play' : chosen ? 'give' : 'captain';
  if (subject.cards.includes(CAPTAIN) || officer.order?.type === 'go') return null;
  if (isLeading(view, officer)) return stands ? 'ahead' : 'lead';
  return stands ? 'water' : 'fetch';
}

function lookingIdea(view: View, { subject }: OrderQuestion, looked: boolean, begun: boolean): Idea | null {
  const { order } = at(view.cards, OFFICERS[0]);
  if (begun) return null;
  if (subject.type !== 'ready') return subject.type === 'orders' ? 'rows' : null;
  if (order?.type === 'lead' && order.goal === STATIONS[0]) return 'changed';
  return looked ? 'change' : 'look';
}

/** The first drill teaches orders, and the second the look ahead. The idea follows the game, so it is never stale. */
export function ideaFor(play: Night, looked: boolean): Idea | null {
  const view = play.view.value;
  const { drill } = view.setup;
  const question = play.question.value;
  if (!drill || !question || !play.notes.value.guide || play.hint.value) return null;
  if (drill === 'first') return orderingIdea(view, question, play.chosen.value !== null);
  const begun = play.session.match.value.actions.includes('play');
  return drill === 'ahead' ? lookingIdea(view, question, looked, begun) : null;
}

export function Guide({ play, idea }: { play: Night; idea: Idea }): JSX.Element {
  const ideas: readonly Idea[] = play.view.value.setup.drill === 'first' ? ORDERING : LOOKING;
  return (
    <GuideNote
      step={`${ideas.indexOf(idea) + 1}/${ideas.length}`}
      onSkip={() => play.adjust({ guide: false })}
    >
      {guideTexts.value[idea]}
    </GuideNote>
  );
}

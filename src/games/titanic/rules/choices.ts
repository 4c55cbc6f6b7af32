import { at } from '../../../engine/lists.ts';
import { takeSeat } from './boarding.ts';
import { isFilled } from './boats.ts';
import { remove } from './changes.ts';
import { takeCommand } from './command.ts';
import type { Draft, Handler } from './draft.ts';
import type { Boat, Position } from './state.ts';
import { advance } from './turn.ts';

function cardsOnOffer({ choice }: Position): readonly number[] {
  return choice && choice.type !== 'launch' ? choice.cards : [];
}

export const choose: Handler<'choose'> = {
  candidates: (position) => cardsOnOffer(position).map((card) => ({ type: 'choose', card })),
  refusal: (position, { card }) => (cardsOnOffer(position).includes(card) ? null : 'not-on-offer'),
  apply(draft, { card }) {
    const { choice, cards } = draft.position;
    draft.position.choice = null;
    if (choice?.type === 'seat') takeSeat(draft, choice.boat, card, choice.seat);
    if (choice?.type === 'successor') takeCommand(draft, at(cards, card));
    if (choice?.type === 'loss') remove(draft, [at(cards, card)], choice.cause);
    advance(draft);
  },
};

function isAskedAbout({ choice }: Position, boat: number): boolean {
  return choice?.type === 'launch' && choice.boat === boat;
}

function giveWord(draft: Draft, boat: number, word: Boat['word']): void {
  at(draft.position.boats, boat).word = word;
  draft.position.choice = null;
  advance(draft);
}

/** T21. Said before movement, it takes effect after this turn's throw. */
export const launch: Handler<'launch'> = {
  candidates: ({ boats }) => boats.map(({ id }) => ({ type: 'launch', boat: id })),
  refusal(position, action) {
    if (position.choice) return isAskedAbout(position, action.boat) ? null : 'choice-owed';
    const boat = at(position.boats, action.boat);
    if (boat.status !== 'open') return 'boat-gone';
    if (!isFilled(boat)) return 'boat-unfilled';
    return boat.word === 'launch' ? 'already-launching' : null;
  },
  apply: (draft, { boat }) => giveWord(draft, boat, 'launch'),
};

export const hold: Handler<'hold'> = {
  candidates: ({ boats }) => boats.map(({ id }) => ({ type: 'hold', boat: id })),
  refusal: (position, { boat }) => (isAskedAbout(position, boat) ? null : 'not-on-offer'),
  apply: (draft, { boat }) => giveWord(draft, boat, 'hold'),
};

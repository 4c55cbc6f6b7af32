import { range } from '../../../engine/lists.ts';
import { type Fields, tokenCodec } from '../../../engine/tokens.ts';
import { BOATS } from '../data/boats.ts';
import { CARD_COUNT, GROUPS, type GroupId, KINDS, type Kind } from '../data/cards.ts';
import { PLACES, type Place } from '../data/liner.ts';
import { PACES, type Pace } from './state.ts';

export type Action =
  /** Plays the rest of this turn, or until the commander has given an officer his order. */
  | { readonly type: 'play' }
  | { readonly type: 'brief'; readonly officer: number }
  | { readonly type: 'load'; readonly boat: number }
  | { readonly type: 'fetch'; readonly card: number; readonly group: GroupId; readonly pace: Pace }
  | { readonly type: 'lead'; readonly card: number; readonly goal: Place; readonly pace: Pace }
  | { readonly type: 'duty'; readonly card: number }
  | { readonly type: 'go'; readonly card: number; readonly goal: Place }
  | { readonly type: 'send'; readonly kind: Kind; readonly goal: Place }
  | { readonly type: 'wait'; readonly card: number }
  | { readonly type: 'wait-all'; readonly kind: Kind }
  /** Takes a blocked card, and those of its kind with the same order, round what blocks it. */
  | { readonly type: 'round'; readonly card: number }
  /** By hand. A move to the card's own place keeps it there for this turn. */
  | { readonly type: 'move'; readonly card: number; readonly to: Place }
  | { readonly type: 'exchange'; readonly card: number }
  | { readonly type: 'free'; readonly card: number }
  | { readonly type: 'launch'; readonly boat: number }
  | { readonly type: 'hold'; readonly boat: number }
  /** Answers a choice of cards: who sits, who commands or who is taken. */
  | { readonly type: 'choose'; readonly card: number };

export type ActionType = Action['type'];

export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>;

/** A token is the type and these fields, joined by dots: `lead.2.S8.hurry`. */
const FIELDS: Fields<Action> = {
  play: [],
  brief: ['officer'],
  load: ['boat'],
  fetch: ['card', 'group', 'pace'],
  lead: ['card', 'goal', 'pace'],
  duty: ['card'],
  go: ['card', 'goal'],
  send: ['kind', 'goal'],
  wait: ['card'],
  'wait-all': ['kind'],
  round: ['card'],
  move: ['card', 'to'],
  exchange: ['card'],
  free: ['card'],
  launch: ['boat'],
  hold: ['boat'],
  choose: ['card'],
};

const cards = { numbers: range(CARD_COUNT).map(String) };
const places = { numbers: PLACES.map((place) => place.name) };

export const { encode, decode, isWellFormed } = tokenCodec<Action>(FIELDS, {
  card: cards,
  officer: cards,
  goal: places,
  to: places,
  boat: { numbers: BOATS.map((_, index) => String(index + 1)) },
  group: { names: GROUPS.map((group) => group.id) },
  kind: { names: KINDS },
  pace: { names: PACES },
});

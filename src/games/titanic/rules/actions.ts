import { range } from '../../../engine/lists.ts';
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

type Field = { [Type in ActionType]: Exclude<keyof ActionOf<Type>, 'type'> }[ActionType];

/** A token is the type and these fields, joined by dots: `lead.2.S8.hurry`. */
const FIELDS: { readonly [Type in ActionType]: readonly Exclude<keyof ActionOf<Type>, 'type'>[] } = {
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

interface Spelling {
  readonly words: readonly string[];
  readonly values: readonly unknown[];
}

function numbered(words: readonly string[]): Spelling {
  return { words, values: range(words.length) };
}

function named(words: readonly string[]): Spelling {
  return { words, values: words };
}

const cards = numbered(range(CARD_COUNT).map(String));
const places = numbered(PLACES.map((place) => place.name));

const SPELLINGS: Readonly<Record<Field, Spelling>> = {
  card: cards,
  officer: cards,
  goal: places,
  to: places,
  boat: numbered(BOATS.map((_, index) => String(index + 1))),
  group: named(GROUPS.map((group) => group.id)),
  kind: named(KINDS),
  pace: named(PACES),
};

const fieldsByType = new Map<string, readonly Field[]>(Object.entries(FIELDS));

function spell(action: Action, field: Field): string | undefined {
  const given: Readonly<Record<string, unknown>> = action;
  const { words, values } = SPELLINGS[field];
  return words[values.indexOf(given[field])];
}

/** Whether the type is known and every field names something in the game. */
export function isWellFormed(action: Action): boolean {
  return fieldsByType.get(action.type)?.every((field) => spell(action, field) !== undefined) ?? false;
}

export function encode(action: Action): string {
  return [action.type, ...FIELDS[action.type].map((field) => spell(action, field))].join('.');
}

export function decode(token: string): Action | null {
  const [type = '', ...parts] = token.split('.');
  const fields = fieldsByType.get(type);
  if (fields?.length !== parts.length) return null;
  const action: Record<string, unknown> = { type };
  for (const [index, field] of fields.entries()) {
    const { words, values } = SPELLINGS[field];
    action[field] = values[words.indexOf(parts[index] ?? '')];
    if (action[field] === undefined) return null;
  }
  return action as Action;
}

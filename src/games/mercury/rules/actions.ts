import type { Dot } from '../data/board.ts';

export type Action =
  | { readonly type: 'place'; readonly port: Dot }
  | { readonly type: 'stay'; readonly ship: number }
  /** Makes the turn's move: one die for each ship that sails, which may be none. */
  | { readonly type: 'throw' }
  | { readonly type: 'move'; readonly ship: number; readonly die: number; readonly to: Dot }
  | { readonly type: 'load'; readonly ship: number; readonly certificate: number }
  /** Needed only while something optional, such as loading, keeps the turn open. */
  | { readonly type: 'end' }
  | { readonly type: 'divert'; readonly port: Dot }
  | { readonly type: 'look'; readonly port: Dot }
  | { readonly type: 'reserve'; readonly certificate: number }
  | { readonly type: 'give-back'; readonly certificate: number }
  | { readonly type: 'last-round' }
  | { readonly type: 'give-up' };

export type ActionType = Action['type'];

export type ActionOf<Type extends ActionType> = Extract<Action, { type: Type }>;

/** A token is the type and these numbers, joined by dots: `move.0.4.117`. */
const FIELDS: { readonly [Type in ActionType]: readonly Exclude<keyof ActionOf<Type>, 'type'>[] } = {
  place: ['port'],
  stay: ['ship'],
  throw: [],
  move: ['ship', 'die', 'to'],
  load: ['ship', 'certificate'],
  end: [],
  divert: ['port'],
  look: ['port'],
  reserve: ['certificate'],
  'give-back': ['certificate'],
  'last-round': [],
  'give-up': [],
};

const fieldsByType = new Map<string, readonly string[]>(Object.entries(FIELDS));
const NUMBER = /^(0|[1-9]\d{0,2})$/;

export function encode(action: Action): string {
  const values: Readonly<Record<string, unknown>> = action;
  return [action.type, ...FIELDS[action.type].map((field) => values[field])].join('.');
}

function parse(token: string): Action | null {
  const parts = token.split('.');
  const type = parts[0] ?? '';
  const fields = fieldsByType.get(type);
  if (fields?.length !== parts.length - 1) return null;
  const action: Record<string, unknown> = { type };
  let index = 1;
  for (const field of fields) {
    const part = parts[index++] ?? '';
    if (!NUMBER.test(part)) return null;
    action[field] = Number(part);
  }
  return action as Action;
}

/** A log repeats a few hundred tokens, so each is parsed once. */
const parsed = new Map<string, Action>();

export function decode(token: string): Action | null {
  const known = parsed.get(token);
  if (known) return known;
  const action = parse(token);
  if (action) parsed.set(token, action);
  return action;
}

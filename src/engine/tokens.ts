import { at } from './lists.ts';

/** How a field is written: a number as the word at that index, a name as itself. */
type Spelling = { readonly numbers: readonly string[] } | { readonly names: readonly string[] };

type Typed = { readonly type: string };

type Field<Action> = Action extends unknown ? Exclude<keyof Action, 'type'> & string : never;

export type Fields<Action extends Typed> = {
  readonly [Each in Action as Each['type']]: readonly Field<Each>[];
};

interface TokenCodec<Action> {
  encode(action: Action): string;
  decode(token: string): Action | null;
  /** Whether the type is known and every field names something in the game. */
  isWellFormed(action: Action): boolean;
}

/** A token is an action's type and its fields in the order given, joined by dots. */
export function tokenCodec<Action extends Typed>(
  fields: Fields<Action>,
  spellings: Readonly<Record<Field<Action>, Spelling>>,
): TokenCodec<Action> {
  const fieldsByType = new Map(Object.entries(fields) as [string, Field<Action>[]][]);
  /** A log repeats a few hundred tokens, so each is parsed once. */
  const parsed = new Map<string, Action>();

  function spell(action: Readonly<Record<string, unknown>>, field: Field<Action>): string | undefined {
    const spelling: Spelling = spellings[field];
    const value = action[field];
    if ('names' in spelling) return spelling.names.find((name) => name === value);
    return typeof value === 'number' ? spelling.numbers[value] : undefined;
  }

  function encode(action: Action): string {
    const words = fieldsByType.get(action.type)?.map((field) => spell(action, field)) ?? [];
    return [action.type, ...words].join('.');
  }

  function isWellFormed(action: Action): boolean {
    return fieldsByType.get(action.type)?.every((field) => spell(action, field) !== undefined) ?? false;
  }

  function parse(token: string): Action | null {
    const [first, ...words] = token.split('.');
    // The table's own string finds a handler faster than a piece of the token does.
    const [type, names] = [...fieldsByType].find(([known]) => known === first) ?? [];
    if (names?.length !== words.length) return null;
    const values = names.map((field, index) => {
      const spelling: Spelling = spellings[field];
      return [field, 'names' in spelling ? words[index] : spelling.numbers.indexOf(at(words, index))];
    });
    const action: Action = { type, ...Object.fromEntries(values) };
    if (!isWellFormed(action)) return null;
    parsed.set(token, action);
    return action;
  }

  return { encode, decode: (token) => parsed.get(token) ?? parse(token), isWellFormed };
}

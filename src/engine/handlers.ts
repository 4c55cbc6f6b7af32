/** A draft is a private copy of a position, changed in place. */
export type Mutable<Value> = { -readonly [Key in keyof Value]: Value[Key] };

/** One type of action. The legal ones are the candidates not refused, so the two cannot disagree. */
export interface ActionHandler<Position, Draft, Action, Reason> {
  candidates(position: Position): readonly Action[];
  refusal(position: Position, action: Action): Reason | null;
  apply(draft: Draft, action: Action): void;
}

export interface Dispatch<Position, Draft, Action extends { readonly type: string }, Reason> {
  refusalOf(position: Position, action: Action): Reason | null;
  legalOfType(position: Position, type: Action['type']): Action[];
  legalActions(position: Position): Action[];
  /** Carries out an action that was not refused. */
  perform(draft: Draft, action: Action): void;
}

/**
 * Hands each action to its handler, unless `typeRefusal` rules out its whole type at that point.
 * Legal actions come in the order of `handlers`, which links depend on.
 */
export function dispatch<Position, Draft, Action extends { readonly type: string }, Reason>(
  handlers: Readonly<Record<Action['type'], ActionHandler<Position, Draft, Action, Reason>>>,
  typeRefusal: (position: Position, type: Action['type']) => Reason | null,
): Dispatch<Position, Draft, Action, Reason> {
  const handlerOf = (type: Action['type']) => handlers[type];
  const allTypes: Action['type'][] = Object.keys(handlers);

  function legal(position: Position, types: readonly Action['type'][]): Action[] {
    const actions: Action[] = [];
    for (const type of types) {
      if (typeRefusal(position, type)) continue;
      const handler = handlerOf(type);
      for (const action of handler.candidates(position)) {
        if (!handler.refusal(position, action)) actions.push(action);
      }
    }
    return actions;
  }

  return {
    refusalOf: (position, action) =>
      typeRefusal(position, action.type) ?? handlerOf(action.type).refusal(position, action),
    legalOfType: (position, type) => legal(position, [type]),
    legalActions: (position) => legal(position, allTypes),
    perform: (draft, action) => handlerOf(action.type).apply(draft, action),
  };
}

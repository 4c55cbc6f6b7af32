import { type Dispatch, dispatch } from '../../../engine/handlers.ts';
import { range } from '../../../engine/lists.ts';
import { type Refusal, type Rules, refuse, type Step } from '../../../engine/rules.ts';
import { bookCertificates } from '../data/certificates.ts';
import { type Action, type ActionType, decode, encode } from './actions.ts';
import { load } from './cargo.ts';
import { broker } from './conditions/broker.ts';
import { dispatcher } from './conditions/dispatcher.ts';
import { fees } from './conditions/fees.ts';
import { register } from './conditions/register.ts';
import { surprise } from './conditions/surprise.ts';
import { type Condition, type Draft, type Handlers, type Position, startDraft } from './draft.ts';
import type { GameEvent } from './events.ts';
import { freshCertificates } from './fresh-deal.ts';
import { type GameOutcome, outcome, summary } from './outcome.ts';
import { layOut } from './piles.ts';
import { place } from './placing.ts';
import type { Reason } from './refusals.ts';
import { move, stay, throwDice } from './sailing.ts';
import { type ConditionId, readSetup, type Setup } from './setup.ts';
import { NOWHERE, newTurn, type State } from './state.ts';
import { end, giveUp, lastRound, settle } from './turns.ts';
import { type View, viewOf } from './view.ts';
import { startPorts, voyageCertificates, voyageOf } from './voyage.ts';

export interface Mercury {
  readonly setup: Setup;
  readonly state: State;
  readonly action: Action;
  readonly event: GameEvent;
  readonly view: View;
  readonly outcome: GameOutcome;
}

const CONDITIONS: Readonly<Record<ConditionId, Condition>> = { surprise, register, dispatcher, broker, fees };

const CORE: Handlers = {
  place,
  stay,
  throw: throwDice,
  move,
  load,
  end,
  'last-round': lastRound,
  'give-up': giveUp,
};

/** What rules out every action of a type at this point of the game. */
function stageRefusal({ state }: Position, type: ActionType): Reason | null {
  if (state.ending) return 'game-over';
  if (state.placing && type !== 'place') return 'ships-unplaced';
  return state.turn.diversion && type !== 'divert' ? 'port-owed' : null;
}

interface Assembly extends Dispatch<Position, Draft, Action, Reason> {
  readonly conditions: readonly Condition[];
  readonly handlers: Handlers;
}

const assemblies = new WeakMap<Setup, Assembly>();

/** The core rules with a set-up's conditions hooked in. */
function assemble(setup: Setup): Assembly {
  let assembly = assemblies.get(setup);
  if (!assembly) {
    const conditions = setup.conditions.map((id) => CONDITIONS[id]);
    const handlers = Object.assign({}, CORE, ...conditions.map((condition) => condition.handlers));
    assembly = { conditions, handlers, ...dispatch(handlers, stageRefusal) };
    assemblies.set(setup, assembly);
  }
  return assembly;
}

function positionOf(state: State): Position {
  return { state, conditions: assemble(state.setup).conditions };
}

function start(setup: Setup, seed: number): State {
  const voyage = voyageOf(setup);
  const starts = voyage ? startPorts(voyage) : [];
  const draft = startDraft(
    positionOf({
      setup,
      placing: !voyage,
      round: 1,
      turn: newTurn(voyage ? 0 : setup.seats.length - 1),
      ships: range(setup.seats.length * setup.shipsEach).map((id) => {
        const seat = Math.floor(id / setup.shipsEach);
        const register = setup.seats[seat]?.registers[id % setup.shipsEach] ?? null;
        return { id, seat, at: starts[id] ?? NOWHERE, holds: [], register, missed: 0, rewarded: false };
      }),
      players: setup.seats.map(() => ({ cash: 0, moves: 0, counted: 0, uncounted: 0, sunk: 0 })),
      reservations: [],
      remaining: 0,
      layouts: 0,
      lastBusyRound: 0,
      lastRoundAgreed: false,
      calls: starts.slice(0, 1),
      ending: null,
      seed: voyage?.teaching?.dice ?? seed,
      throws: 0,
      certificates: voyage
        ? voyageCertificates(voyage, setup)
        : setup.colours.flatMap((colour) =>
            setup.deal === 'book' ? bookCertificates(colour) : freshCertificates(colour, seed),
          ),
      piles: [],
    }),
  );
  layOut(draft);
  return draft.state;
}

function legal(state: State): Action[] {
  return assemble(state.setup).legalActions(positionOf(state));
}

function apply(state: State, action: Action): Step<Mercury> | Refusal<Reason> {
  const { conditions, handlers, refusalOf, perform } = assemble(state.setup);
  const position = { state, conditions };
  const reason = handlers[action.type] ? refusalOf(position, action) : 'condition-off';
  if (reason) return refuse(reason);
  const draft = startDraft(position);
  perform(draft, action);
  settle(draft);
  return { ok: true, state: draft.state, events: draft.events, revealed: draft.revealed };
}

export const mercury: Rules<Mercury> = {
  game: 'mercury',
  edition: 1,
  readSetup,
  start,
  actor: (state) => (state.ending ? null : state.turn.seat),
  legal,
  apply,
  view: (state) => viewOf(positionOf(state), legal(state)),
  outcome,
  summary,
  encode,
  decode,
};

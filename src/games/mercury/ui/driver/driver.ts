import { at } from '../../../../engine/lists.ts';
import type { Decision, Driver, Next, Run } from '../../../../ui/loop/driver.ts';
import type { Think } from '../../../../ui/thinking/think.ts';
import { hasTradeOff } from '../../bots/helm.ts';
import type { Memory, tasks } from '../../bots/index.ts';
import type { Dot } from '../../data/board.ts';
import type { Action } from '../../rules/actions.ts';
import { HOLDS } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Notes, plansAfter, readNotes, withPlan } from './notes.ts';
import { peopleIn, present } from './present.ts';
import { portFor, type QuestionOf, questionIn, sailingShips } from './questions.ts';
import type { MercuryPlay } from './types.ts';

/** The throw, after the ships that lie in their port have declared it. Null while a ship has no port. */
function throwing(view: View, notes: Pick<Notes, 'plans'>): { actions: Action[]; sails: boolean } | null {
  const ships = sailingShips(view);
  if (ships.some((ship) => portFor(view, ship, notes) === null)) return null;
  const staying = ships.filter((ship) => portFor(view, ship, notes) === ship.at);
  return {
    actions: [...staying.map(({ id }): Action => ({ type: 'stay', ship: id })), { type: 'throw' }],
    sails: staying.length < ships.length,
  };
}

export function loadDecision(notes: Notes, offer: QuestionOf<'load'>, load: boolean): Decision<MercuryPlay> {
  const [ship, certificate] = [offer.ship.id, offer.certificate.id];
  if (load) return { actions: [{ type: 'load', ship, certificate }] };
  return { notes: withPlan(notes, ship, { declined: [...at(notes.plans, ship).declined, certificate] }) };
}

/** `throws` gives the setting for how many throws a tap makes. */
export function createDriver(think: Think<typeof tasks>, throws: () => string): Driver<MercuryPlay> {
  const memories: (Memory | null)[] = [];
  const oneThrowATap = (view: View): boolean =>
    throws() === 'auto' ? peopleIn(view) > 1 : throws() === 'one';

  function mustAsk(view: View, notes: Notes, { ship, landings }: QuestionOf<'landing'>): boolean {
    const [first, second = first] = view.turn.dice;
    const lesson = notes.guide === 0 && ship.holds.length === HOLDS;
    if (notes.byHand || lesson || (first !== second && oneThrowATap(view))) return true;
    return hasTradeOff(view.setup, landings) || at(landings, 0).effect.sinks;
  }

  function next(view: View, notes: Notes, run: Run<MercuryPlay> | null): Next<MercuryPlay> {
    if (view.ending) return { kind: 'over' };
    if (at(view.setup.seats, view.turn.seat).captain) return { kind: 'computer' };
    const question = questionIn(view, notes);
    if (!question) return { kind: 'auto', actions: [{ type: view.turn.thrown ? 'end' : 'throw' }] };
    const onward = question.kind === 'course' && run?.going ? throwing(view, notes) : null;
    if (onward?.sails) return { kind: 'auto', actions: onward.actions };
    if (question.kind !== 'landing' || !run || mustAsk(view, notes, question))
      return { kind: 'ask', question };
    const to = at(question.options, 0).key;
    return {
      kind: 'auto',
      undoable: true,
      actions: [{ type: 'move', ship: question.ship.id, die: question.die, to }],
    };
  }

  /** With two ships, the first one's port may only lead on to the second one's. */
  function setCourse(view: View, notes: Notes, ship: number, course: Dot): Decision<MercuryPlay> {
    const planned = withPlan(notes, ship, { course });
    const thrown = throwing(view, planned);
    const taught = notes.guide === 1 && at(view.players, 0).counted > 0;
    return {
      notes: { ...planned, ship: null, guide: taught ? 2 : notes.guide },
      actions: thrown?.actions,
      goOn: thrown?.sails && !oneThrowATap(view),
      clearsNews: thrown !== null,
    };
  }

  return {
    readNotes,
    undone: ['plans', 'ship', 'swapped'],
    notesAfter: ({ plans }, events, view) => ({
      plans: plansAfter(plans, events, view),
      ship: null,
      swapped: false,
    }),
    next,
    present,
    answer(view, notes, question, chosen) {
      if (!chosen || question.kind === 'load') return null;
      const ship = question.ship.id;
      if (question.kind === 'course') return setCourse(view, notes, ship, chosen.key);
      if (question.kind !== 'landing') return { actions: [{ type: question.kind, port: chosen.key }] };
      return {
        notes: { guide: notes.guide === 0 ? 1 : notes.guide },
        actions: [{ type: 'move', ship, die: question.die, to: chosen.key }],
        goOn: !oneThrowATap(view),
      };
    },
    async computer(view) {
      const { seat } = view.turn;
      const level = at(view.setup.seats, seat).captain ?? 'expert';
      const { action, memory } = await think('decide', { view, level, memory: memories[seat] ?? null });
      memories[seat] = memory;
      return { actions: [action] };
    },
    async advise(view, notes) {
      const { action, ship, port, reason: advice } = await think('hint', { view });
      if (action.type === 'place' || action.type === 'divert')
        return { advice, option: { key: action.port } };
      if (ship === null || port === null) return { advice };
      return { advice, notes: { ...withPlan(notes, ship, { course: port }), ship } };
    },
  };
}

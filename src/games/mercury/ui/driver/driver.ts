import { at } from '../../../../engine/lists.ts';
import type { Change, Decision, Driver, Next, Run } from '../../../../ui/loop/driver.ts';
import type { Think } from '../../../../ui/thinking/think.ts';
import { hasTradeOff } from '../../bots/helm.ts';
import type { Memory, tasks } from '../../bots/index.ts';
import { type Dot, isPort } from '../../data/board.ts';
import { isSolo } from '../../rules/setup.ts';
import { HOLDS, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { splitAt } from '../plan/calls.ts';
import { seatOf } from '../texts/events.ts';
import { loadDecision, sailingThePlan, throwing, withCourse } from './decisions.ts';
import { type Notes, notesAfter, readNotes } from './notes.ts';
import { peopleIn, present } from './present.ts';
import { type QuestionOf, questionIn, type ShipQuestion } from './questions.ts';
import type { MercuryPlay } from './types.ts';

const CALLS_WATCHED = 3;

/** `throws` gives the setting for how many throws a tap makes. */
export function createDriver(think: Think<typeof tasks>, throws: () => string): Driver<MercuryPlay> {
  const memories: (Memory | null)[] = [];
  const oneThrowATap = (view: View): boolean =>
    throws() === 'auto' ? peopleIn(view) > 1 : throws() === 'one';

  function mustAsk(view: View, notes: Notes, { ship, landings }: QuestionOf<'landing'>): boolean {
    const [first, second = first] = view.turn.dice;
    const lesson = notes.guide === 0 && ship.holds.length === HOLDS;
    if (notes.byHand.includes(ship.seat) || lesson || (first !== second && oneThrowATap(view))) return true;
    return hasTradeOff(view.setup, landings) || at(landings, 0).effect.sinks;
  }

  /** What a run does in answer to a question, where the plan or the steering has settled it. */
  function unasked(
    view: View,
    notes: Notes,
    question: ShipQuestion,
    { going, events }: Run<MercuryPlay>,
  ): Change<MercuryPlay> | null {
    const { kind, ship } = question;
    if (kind === 'load') return question.planned ? loadDecision(notes, question, true) : null;
    if (kind === 'landing') {
      const to = at(question.options, 0).key;
      return mustAsk(view, notes, question)
        ? null
        : { actions: [{ type: 'move', ship: ship.id, die: question.die, to }] };
    }
    if (!going) return null;
    const byOthers = isSolo(view.setup)
      ? []
      : events.filter((event) => (seatOf(view.setup, event) ?? ship.seat) !== ship.seat);
    const handedOn = byOthers.some((event) => !view.setup.seats[seatOf(view.setup, event) ?? 0]?.captain);
    const port = at(notes.plans, ship.id).calls[0]?.port;
    if (kind === 'place') return handedOn || port === undefined ? null : { actions: [{ type: kind, port }] };
    if (kind !== 'course' || question.astray) return null;
    // A plan is checked again when a rival takes cargo. Calls that are further off are only marked.
    const taken = byOthers.flatMap((event) =>
      event.type === 'loaded' || event.type === 'reserved' ? [event.certificate.from] : [],
    );
    const soon = splitAt(at(notes.plans, ship.id).calls, ship.at)[1].slice(0, CALLS_WATCHED);
    if (question.spoilt.some(({ call, dot }) => soon.includes(call) && taken.includes(dot))) return null;
    if (
      oneThrowATap(view) &&
      (handedOn || events.some((event) => event.type === 'thrown' && event.seat === ship.seat))
    )
      return null;
    const thrown = throwing(view, notes.plans);
    return thrown?.sails ? { actions: thrown.actions } : null;
  }

  function next(view: View, notes: Notes, run: Run<MercuryPlay> | null): Next<MercuryPlay> {
    if (view.ending) return { kind: 'over' };
    if (at(view.setup.seats, view.turn.seat).captain) return { kind: 'computer' };
    // Alone and at sea, nothing can have changed since the ship sailed, so the plan is not checked again.
    const atSea =
      view.ships.length === 1 && !view.turn.thrown && !view.placing && !isPort(at(view.ships, 0).at);
    const sailsOn = atSea && run?.going && !oneThrowATap(view) && throwing(view, notes.plans);
    if (sailsOn) return { kind: 'auto', actions: sailsOn.actions };
    const question = questionIn(view, notes);
    if (!question) return { kind: 'auto', actions: [{ type: view.turn.thrown ? 'end' : 'throw' }] };
    const change = run && unasked(view, notes, question, run);
    return change
      ? { kind: 'auto', undoable: question.kind === 'landing', ...change }
      : { kind: 'ask', question };
  }

  /** With two ships, the first one's port may only lead on to the second one's. */
  function setCourse(view: View, notes: Notes, ship: Ship, port: Dot): Decision<MercuryPlay> {
    const plans = withCourse(view, notes, ship, port);
    const after = questionIn(view, { ...notes, plans, ship: null });
    const thrown = after?.kind === 'course' && !after.astray ? throwing(view, plans) : null;
    const taught = notes.guide === 1 && at(view.players, 0).counted > 0;
    return {
      notes: { plans, ship: null, guide: taught ? 2 : notes.guide },
      actions: thrown?.actions,
      goOn: thrown?.sails && !oneThrowATap(view),
      clearsNews: thrown !== null,
    };
  }

  return {
    readNotes,
    undone: ['plans', 'planning', 'selected', 'ship', 'swapped', 'pickWaived'],
    notesAfter,
    next,
    present,
    answer(view, notes, question, chosen) {
      if (question.kind === 'plan') return sailingThePlan(view, notes);
      if (question.kind === 'pick') return { notes: { pickWaived: true } };
      if (question.kind === 'load') return question.planned ? { goOn: true } : null;
      if (!chosen) return null;
      const ship = question.ship.id;
      if (question.kind === 'course') return setCourse(view, notes, question.ship, chosen.key);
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
    async advise(view, notes, question) {
      const { action, ship, port, reason: advice } = await think('hint', { view });
      const turned = { planning: false, ship: ship ?? question.ship.id };
      if (action.type === 'place' || action.type === 'divert')
        return { advice, notes: turned, option: { key: action.port } };
      if (ship === null || port === null) return { advice, notes: turned };
      return { advice, notes: { ...turned, plans: withCourse(view, notes, at(view.ships, ship), port) } };
    },
  };
}

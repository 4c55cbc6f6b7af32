import { at } from '../../../../engine/lists.ts';
import type { Decision, Driver, Hint, Next, Run } from '../../../../ui/loop/driver.ts';
import type { Think } from '../../../../ui/thinking/think.ts';
import type { tasks } from '../../bots/index.ts';
import { keepManners, takeUpOrders } from '../../bots/intents.ts';
import { SQUARES } from '../../data/night.ts';
import type { Action } from '../../rules/actions.ts';
import { startDraft } from '../../rules/draft.ts';
import type { GameEvent } from '../../rules/events.ts';
import { perform } from '../../rules/handlers.ts';
import { actorOf } from '../../rules/roles.ts';
import { COMPUTER_SEAT, peopleOf } from '../../rules/setup.ts';
import type { View } from '../../rules/view.ts';
import { drillHint } from './drill-hints.ts';
import { advisedOption, plainCure } from './hints.ts';
import { type Notes, readNotes } from './notes.ts';
import {
  canOpen,
  isDecided,
  nextQuestion,
  type Opened,
  type OrderQuestion,
  questionAbout,
} from './questions.ts';
import { lookAhead, type Option, presentForecast } from './rows.ts';
import type { TitanicPlay } from './types.ts';
import { stillTold, type Warning, warningsOf } from './warnings.ts';

const TURN_MILLISECONDS = 300;
/** A die that decides a seat or a life is left in sight a little longer. */
const DIE_MILLISECONDS = 350;
/** The sinking, and the throw that ends the night, are not hurried. */
const SOLEMN_MILLISECONDS = 1300;

/** The first that fits is felt and heard. */
const CUES = [
  ['gone', 'water'],
  ['saved', 'success'],
  ['seated', 'load'],
  ['boarding', 'die'],
] as const;

/** The actions that play one turn as it was forecast. */
export function turnOf(view: View, { intents }: Pick<Notes, 'intents'>): Action[] {
  return [...(intents.length > 0 ? keepManners(startDraft(view), intents) : []), { type: 'play' }];
}

/** T38 */
function next(view: View, notes: Notes, run: Run<TitanicPlay> | null): Next<TitanicPlay> {
  if (view.over) return { kind: 'over' };
  if (!view.choice && notes.intents.length > 0) {
    const { actions, intents } = takeUpOrders(startDraft(view), notes.intents);
    if (intents !== notes.intents) return { kind: 'auto', actions, notes: { intents } };
  }
  const consults = !notes.consulted && view.setup.roles.includes(null) && view.turn < SQUARES.sinking;
  if (view.choice ? actorOf(view) === COMPUTER_SEAT : consults) return { kind: 'computer' };
  const situation = { view, intents: notes.intents };
  const { opened } = notes;
  const question =
    opened && !view.choice && canOpen(view, opened)
      ? questionAbout(situation, opened)
      : nextQuestion(situation, notes.told);
  if (question) return { kind: 'ask', question };
  const minded = !view.setup.drill && peopleOf(view.setup.roles).length > 0;
  const boatLeft = minded && run?.events.length && view.stops.some((stop) => 'boat' in stop);
  if (run?.going && (!boatLeft || isDecided(view))) return { kind: 'auto', actions: turnOf(view, notes) };
  return { kind: 'ask', question: questionAbout(situation, { type: 'ready', cards: [] }) };
}

/** A row has said what its order leads to, so none of that is warned of again. */
function give(view: View, notes: Notes, { subject }: OrderQuestion, option: Option): Decision<TitanicPlay> {
  const { actions, intents } = option.orders;
  if (view.choice) return { actions, goOn: true };
  const draft = startDraft(view);
  for (const action of actions) perform(draft, action);
  const { outcome, harm, neglect } = option;
  const lost = [...outcome.lost, ...harm.doomed];
  const said = [...lost, ...outcome.strayed, ...harm.strayed, ...(outcome.jam ? option.cards : [])];
  const keysSaid = ({ reason, boat, cards, keys, early }: Warning): readonly string[] => {
    if (boat !== undefined) return neglect?.type === 'boat' && neglect.boat === boat ? keys : [];
    // To hear of one card's loss is not to hear of the others'.
    if (reason === 'danger') return keys.filter((_, index) => lost.includes(at(cards, index)));
    if (reason !== 'unreached') return cards.some((id) => said.includes(id)) ? keys : [];
    // A group whose doom is far off may yet be spared, and then has its last chance to come.
    return cards.every((id) => (early ? outcome.lost : lost).includes(id)) ? keys : [];
  };
  const told = warningsOf(draft.position, lookAhead(view, option)).flatMap(keysSaid);
  const answered =
    subject.type === 'warning'
      ? subject.keys
      : subject.type === 'duty' && actions.length === 0
        ? ['duty']
        : [];
  return {
    actions,
    notes: { intents, told: [...new Set([...notes.told, ...told, ...answered])] },
    goOn: isDecided(draft.position),
  };
}

function answer(
  view: View,
  notes: Notes,
  question: OrderQuestion,
  chosen: Option | null,
): Decision<TitanicPlay> | null {
  const { subject } = question;
  const closed = { opened: null, consulted: false };
  if (chosen) {
    const decision = give(view, notes, question, chosen);
    return { ...decision, notes: { ...decision.notes, ...closed } };
  }
  if (question.owed) return null;
  if (subject.type === 'throw') return { actions: turnOf(view, notes), clearsNews: true, goOn: true };
  const present = presentForecast({ view, intents: notes.intents });
  const told =
    subject.type === 'warning' ? [...notes.told, ...subject.keys] : stillTold(view, present, notes.told);
  return { notes: { opened: null, told }, goOn: true, clearsNews: true };
}

function timeToSee(events: readonly GameEvent[], view: View): number {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  // An order is answered at once.
  if (!has('turn', 'boarding', 'seated', 'gone', 'over')) return 0;
  if (view.over || view.turn === SQUARES.sinking) return SOLEMN_MILLISECONDS;
  return (
    TURN_MILLISECONDS +
    (has('boarding', 'gone', 'square') || view.turn > SQUARES.sinking ? DIE_MILLISECONDS : 0)
  );
}

export function createDriver(think: Think<typeof tasks>): Driver<TitanicPlay> {
  async function advise(view: View, notes: Notes, question: OrderQuestion): Promise<Hint<TitanicPlay>> {
    if (view.setup.drill) return drillHint({ next, answer }, view.setup.drill, view, notes);
    const cure = plainCure(question);
    if (cure) return { advice: 'cure', option: cure };
    const situation = { view, intents: notes.intents };
    const { type, cards } = question.subject;
    const asked = type === 'orders' || type === 'duty';
    const all = await think('hint', { view, cards: asked ? cards : [] });
    const advice = type === 'duty' ? all.filter(({ action }) => action.type === 'duty') : all;
    if (advice.length === 0) return { advice: 'play-on' };
    const { action, why } = advice.findLast((one) => one.why !== 'stay') ?? at(advice, 0);
    if (asked || type === 'choice')
      return { advice: why, option: advisedOption(situation, question, advice) };
    const opened: Opened =
      action.type === 'launch'
        ? { type: 'launch', boat: action.boat, cards: [] }
        : { type: 'orders', cards: [...new Set(advice.flatMap((one) => one.cards))] };
    return {
      advice: why,
      notes: { opened },
      option: advisedOption(situation, questionAbout(situation, opened), advice),
    };
  }

  return {
    readNotes,
    undone: ['opened', 'intents', 'told', 'consulted'],
    notesAfter: (_, events) =>
      events.some(({ type }) => type === 'turn' || type === 'briefed') ? { consulted: false } : {},
    next,
    answer,
    async computer(view) {
      return { notes: { consulted: !view.choice }, actions: await think('decide', { view }) };
    },
    advise,
    present: (events, view) => ({
      milliseconds: timeToSee(events, view),
      cue: CUES.find(([type]) => events.some((event) => event.type === type))?.[1],
    }),
  };
}

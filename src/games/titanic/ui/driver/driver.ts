import type { Driver, Next, Run } from '../../../../ui/loop/driver.ts';
import type { Think } from '../../../../ui/thinking/think.ts';
import type { tasks } from '../../bots/index.ts';
import { SQUARES } from '../../data/night.ts';
import type { GameEvent } from '../../rules/events.ts';
import { actorOf } from '../../rules/roles.ts';
import { COMPUTER_SEAT } from '../../rules/setup.ts';
import type { View } from '../../rules/view.ts';
import { type Notes, readNotes } from './notes.ts';
import { hintedOption, nextQuestion, questionAbout, type Subject, stopsForPeople } from './questions.ts';
import type { TitanicPlay } from './types.ts';

const TURN_MILLISECONDS = 300;
/** A die that decides a seat or a life is left in sight a little longer. */
const DIE_MILLISECONDS = 350;
/** The last turns have no choices in them, and are not hurried. */
const WATER_TURN_MILLISECONDS = 1300;

/** The first that fits is felt and heard. */
const CUES = [
  ['gone', 'water'],
  ['saved', 'success'],
  ['seated', 'load'],
  ['boarding', 'die'],
] as const;

const PLAY = [{ type: 'play' }] as const;

/** T38. */
function next(view: View, notes: Notes, run: Run<TitanicPlay> | null): Next<TitanicPlay> {
  if (view.over) return { kind: 'over' };
  const computers = view.choice
    ? actorOf(view) === COMPUTER_SEAT
    : !notes.consulted && view.setup.roles.includes(null);
  if (computers) return { kind: 'computer' };
  if (run?.going && !view.choice && stopsForPeople(view).length === 0) return { kind: 'auto', actions: PLAY };
  const opened = !view.choice && notes.opened && questionAbout(view, notes.opened);
  return {
    kind: 'ask',
    question: opened || (nextQuestion(view, notes.dutyDeclined) ?? { subject: null, options: [] }),
  };
}

function timeToSee(events: readonly GameEvent[], view: View): number {
  const has = (...types: GameEvent['type'][]): boolean => events.some(({ type }) => types.includes(type));
  // An order is answered at once.
  if (!has('turn', 'boarding', 'seated', 'gone', 'over')) return 0;
  if (view.turn >= SQUARES.sinking) return WATER_TURN_MILLISECONDS;
  return TURN_MILLISECONDS + (has('boarding', 'gone', 'square') ? DIE_MILLISECONDS : 0);
}

export function createDriver(think: Think<typeof tasks>): Driver<TitanicPlay> {
  return {
    readNotes,
    undone: ['opened', 'dutyDeclined', 'consulted'],
    notesAfter: (_, events) => (events.some(({ type }) => type === 'turn') ? { consulted: false } : {}),
    next,
    answer(view, _, question, chosen) {
      const notes = { opened: null, consulted: false };
      if (chosen) {
        const declined = chosen.actions.length === 0 && { dutyDeclined: true };
        return { notes: { ...notes, ...declined }, actions: chosen.actions, goOn: view.choice !== null };
      }
      if (question.subject && question.owed) return null;
      return { notes: { ...notes, dutyDeclined: false }, actions: PLAY, goOn: true, clearsNews: true };
    },
    async computer(view) {
      return { notes: { consulted: !view.choice }, actions: await think('decide', { view }) };
    },
    async advise(view, _, question) {
      const { subject } = question;
      const advice = await think('hint', {
        view,
        cards: subject && subject.type !== 'choice' ? subject.cards : [],
      });
      const { action, cards } = advice;
      if (action.type === 'play') return { advice };
      if (subject) return { advice, option: hintedOption(view, question, advice) };
      const opened: Subject =
        action.type === 'launch' ? { type: 'launch', boat: action.boat, cards } : { type: 'orders', cards };
      return { advice, notes: { opened }, option: hintedOption(view, questionAbout(view, opened), advice) };
    },
    present: (events, view) => ({
      milliseconds: timeToSee(events, view),
      cue: CUES.find(([type]) => events.some((event) => event.type === type))?.[1],
    }),
  };
}

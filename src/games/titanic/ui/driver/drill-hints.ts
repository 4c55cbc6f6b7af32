import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import type { Change, Driver, Hint } from '../../../../ui/loop/driver.ts';
import { DRILLS, type DrillId } from '../../data/drills.ts';
import { decode } from '../../rules/actions.ts';
import { startDraft } from '../../rules/draft.ts';
import { starsOf } from '../../rules/drill.ts';
import { perform } from '../../rules/handlers.ts';
import { orderedBy } from '../../rules/orders.ts';
import type { View } from '../../rules/view.ts';
import { gist } from './hints.ts';
import type { Notes } from './notes.ts';
import { canOpen, type Opened, type OrderQuestion, questionAbout } from './questions.ts';
import type { Option } from './rows.ts';
import { SOLUTIONS } from './solutions.ts';
import type { TitanicPlay } from './types.ts';

/** No drill takes this many presses, unless it is going round in circles. */
const MOST_PRESSES = 50;

type Dock = Pick<Driver<TitanicPlay>, 'next' | 'answer'>;

interface Stop {
  readonly view: View;
  readonly notes: Notes;
  /** Null once the drill is over. */
  readonly question: OrderQuestion | null;
}

/** A press of the main button, perhaps after turning to other cards. */
interface Press {
  readonly question: OrderQuestion;
  readonly option: Option | null;
  readonly opened: Opened | null;
}

/** Makes the change, and plays on to the next question. A drill's dice are no secret, and decide nothing. */
function playOn(dock: Dock, id: DrillId, from: Stop, first: Change<TitanicPlay>, going = false): Stop {
  let { view, notes } = from;
  for (let change = first; ; ) {
    const draft = startDraft(view, DRILLS[id].seed);
    for (const action of change.actions ?? []) perform(draft, action);
    [view, notes] = [draft.position, { ...notes, ...change.notes }];
    const next = dock.next(view, notes, { going, events: draft.events });
    if (next.kind !== 'auto') return { view, notes, question: next.kind === 'ask' ? next.question : null };
    change = next;
  }
}

/** All that could serve the goal at a stop, beginning with what the stored solution would do. */
function pressesAt(id: DrillId, { view, notes }: Stop, question: OrderQuestion): Press[] {
  const { rows, change = '' } = SOLUTIONS[id];
  const known = rows.flatMap((row) =>
    question.options.filter(({ key }) => [key, `${view.turn} ${key}`].includes(row)),
  );
  const others = question.options.filter(({ neglect }) => neglect?.type !== 'goal');
  const presses = [...new Set([...known, ...others]), ...(question.owed ? [] : [null])].map(
    (option): Press => ({ question, option, opened: null }),
  );
  const order = question.owed ? null : decode(change);
  const opened: Opened = { type: 'orders', cards: order ? orderedBy(view, order) : [] };
  if (!order || !canOpen(view, opened) || gist(view, [order], opened.cards) === gist(view, [], opened.cards))
    return presses;
  const other = questionAbout({ view, intents: notes.intents }, opened);
  const option = other.options.find(({ key }) => key === change);
  return option ? [{ question: other, option, opened }, ...presses] : presses;
}

/** The stars at the end, after this press and then always the first. */
function starsAfter(dock: Dock, id: DrillId, from: Stop, first: Press): number {
  let [stop, press] = [from, first];
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const decision = dock.answer(stop.view, stop.notes, press.question, press.option) ?? {};
    stop = playOn(dock, id, stop, decision, decision.goOn);
    const [next] = stop.question ? pressesAt(id, stop, stop.question) : [];
    if (!next) return starsOf(stop.view, DRILLS[id]);
    press = next;
  }
  return 0;
}

/** Plays the drill out after each press on offer, and advises the first that earns the most stars. */
export function drillHint(dock: Dock, id: DrillId, view: View, notes: Notes): Hint<TitanicPlay> {
  const stop = playOn(dock, id, { view, notes, question: null }, { notes: { opened: null } });
  let best: { press?: Press; stars: number } = { stars: -1 };
  for (const press of stop.question ? pressesAt(id, stop, stop.question) : []) {
    const stars = starsAfter(dock, id, stop, press);
    if (stars > best.stars) best = { press, stars };
    if (stars === MOST_STARS) break;
  }
  const { option, opened = null } = best.press ?? {};
  const advice = best.stars < MOST_STARS ? 'fewer-stars' : option ? 'three-stars' : 'play-on';
  return { advice, notes: { opened }, option: option ?? undefined };
}

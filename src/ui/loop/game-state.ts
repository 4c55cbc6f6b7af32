import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { rewind } from '../../engine/match.ts';
import { historyOf } from '../session/live-session.ts';
import type { Session } from '../session/session.ts';
import type { Driver, EventsOf, PlayTypes } from './driver.ts';
import { type Journal, type Mark, markAt, readJournal, withEarlierNotes } from './journal.ts';

/** A session with what play adds to it: the driver's notes, the journal, and every action's events. */
export interface GameState<T extends PlayTypes> {
  readonly notes: ReadonlySignal<T['notes']>;
  readonly journal: ReadonlySignal<Journal>;
  /** The events of each action in the log. */
  readonly history: ReadonlySignal<readonly EventsOf<T>[]>;
  /** Where the latest decision began, or null if there is none. */
  readonly lastMark: ReadonlySignal<Mark | null>;
  write(changes: Partial<T['notes']>, journal?: Journal): void;
  /** Throws if the action is refused. */
  act(action: T['game']['action']): EventsOf<T>;
  goBackTo(mark: Mark): void;
}

export function createGameState<T extends PlayTypes>(
  session: Session<T['game']>,
  driver: Driver<T>,
): GameState<T> {
  const opened = session.match.peek();
  const stored = session.save.peek().notes;
  const notes = signal(driver.readNotes(stored, opened.setup));
  const journal = signal(readJournal(stored.journal, opened.actions.length));
  const history = signal<readonly EventsOf<T>[]>(historyOf(opened));

  function store(nextNotes: T['notes'], nextJournal: Journal): void {
    notes.value = nextNotes;
    journal.value = nextJournal;
    session.change({ notes: { ...nextNotes, journal: nextJournal } });
  }

  function write(changes: Partial<T['notes']>, next = journal.peek()): void {
    const old = notes.peek();
    const changed = (Object.keys(changes) as (keyof T['notes'])[]).filter((key) => changes[key] !== old[key]);
    if (changed.length === 0) {
      if (next !== session.save.peek().notes.journal) store(old, next);
      return;
    }
    const earlier = changed.filter((key) => driver.undone.includes(key)).map((key) => [key, old[key]]);
    store({ ...old, ...changes }, withEarlierNotes(next, Object.fromEntries(earlier)));
  }

  /** For a run older than its journal: the last point at which a person could have been asked. */
  function markFromLog(): Mark | null {
    const match = session.match.value;
    const { solo, finished } = session.save.peek().summary;
    if (!solo || finished || match.actions.length === 0) return null;
    const blank = driver.readNotes({}, match.setup);
    const states = [match.rules.start(match.setup, match.seed)];
    rewind(match, match.actions.length - 1, ({ state }) => states.push(state));
    const at = states.findLastIndex(
      (state) => driver.next(match.rules.view(state), blank, null).kind === 'ask',
    );
    return at < 0 ? null : markAt(at);
  }

  return {
    notes,
    journal,
    history,
    write,
    lastMark: computed(() => journal.value.marks.at(-1) ?? markFromLog()),
    act(action) {
      const played = session.act(action);
      if (!played.ok) throw new Error(`The driver played a refused action: ${played.reason}`);
      history.value = [...history.peek(), played.events];
      write(driver.notesAfter(notes.peek(), played.events, session.view.peek()));
      return played.events;
    },
    goBackTo({ at, chosen, newsFrom, notes: earlier }) {
      session.undoTo(at);
      history.value = history.peek().slice(0, at);
      const marks = journal.peek().marks.slice(0, -1);
      store(driver.readNotes({ ...notes.peek(), ...earlier }, opened.setup), { marks, chosen, newsFrom });
    },
  };
}

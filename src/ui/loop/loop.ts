import { batch, computed, signal } from '@preact/signals';
import type { Session } from '../session/session.ts';
import type { Change, Decision, Driver, EventsOf, Hint, Next, PlayTypes } from './driver.ts';
import { createGameState } from './game-state.ts';
import { withMark, withoutLastMark } from './journal.ts';
import type { Host, Play, PracticeCause } from './play.ts';

interface Running<T extends PlayTypes> {
  readonly events: T['game']['event'][];
  /** A decision began it. */
  readonly decided: boolean;
  hurried?: boolean;
  waited?: boolean;
  /** The journal's last mark is a choice made for the player. */
  marked?: boolean;
  cancelPause?: (() => void) | null;
}

export function createPlay<T extends PlayTypes>(
  session: Session<T['game']>,
  driver: Driver<T>,
  host: Host<T>,
): Play<T> {
  const { view, match, save } = session;
  const { notes, journal, history, lastMark, write, act, goBackTo } = createGameState(session, driver);
  /** Null while the game plays by itself. */
  const rest = signal<Next<T> | null>(null);
  const going = signal(false);
  const showing = signal<EventsOf<T>>([]);
  const shown = signal<EventsOf<T>>([]);
  const hint = signal<Hint<T> | null>(null);
  const warning = signal<PracticeCause | null>(null);
  const failure = signal<unknown>(null);
  let run: Running<T> | null = null;
  let held = true;
  /** Rises whenever a hint that is on its way would be out of date. */
  let asked = 0;

  const question = computed(() => {
    if (rest.value?.kind !== 'ask') return null;
    const [plain, extra] = [rest.value.question, hint.value?.option];
    const known = !extra || plain.options.some(({ key }) => key === extra.key);
    return known ? plain : { ...plain, options: [...plain.options, extra] };
  });
  const chosen = computed(() => {
    const { options = [], preset } = question.value ?? {};
    const wanted = journal.value.chosen;
    return options.find(({ key }) => key === wanted) ?? options.find(({ key }) => key === preset) ?? null;
  });
  const decision = computed(
    () => question.value && driver.answer(view.value, notes.value, question.value, chosen.value),
  );
  const canUndo = computed(() => {
    if (!lastMark.value) return 'nothing';
    if (lastMark.value.at >= match.value.undoFloor) return 'free';
    return save.value.summary.solo ? 'practice' : 'blocked';
  });
  const newsFrom = computed(() => journal.value.newsFrom);

  function fail(error: unknown): void {
    failure.value = error;
  }

  /** One redraw for all that the work changes, and no error lost in a timer or a promise. */
  function safely<Given extends unknown[]>(work: (...given: Given) => void): (...given: Given) => void {
    return (...given) => {
      try {
        batch(() => work(...given));
      } catch (error) {
        fail(error);
      }
    };
  }

  function dropHint(): void {
    asked++;
    hint.value = null;
  }

  /** Plays a change, and goes on once its events have been seen. */
  function perform(now: Running<T>, change: Change<T>): void {
    write(change.notes ?? {});
    const events = (change.actions ?? []).flatMap(act);
    now.events.push(...events);
    const { milliseconds, cue } = driver.present(events, view.peek());
    if (cue) host.cue(cue);
    showing.value = events;
    if (milliseconds === 0 || now.hurried) advance(now);
    else
      wait(
        now,
        host.after(
          milliseconds,
          safely(() => advance(now)),
        ),
      );
  }

  function wait(now: Running<T>, cancelPause: Running<T>['cancelPause']): void {
    Object.assign(now, { cancelPause, waited: true });
    rest.value = null;
  }

  function advance(now: Running<T>): void {
    run = now;
    now.cancelPause = null;
    if (showing.peek().length > 0) shown.value = showing.peek();
    showing.value = [];
    const soFar = now.decided ? { going: going.peek(), events: now.events } : null;
    const next = driver.next(view.peek(), notes.peek(), soFar);
    if (next.kind === 'auto') {
      const earlier = now.marked ? withoutLastMark(journal.peek()) : journal.peek();
      if (next.undoable) write({}, withMark(earlier, history.peek().length));
      now.marked ||= next.undoable;
      perform(now, next);
    } else if (next.kind === 'computer' && !held) {
      wait(now, null);
      // Should a sheet have opened or the screen gone meanwhile, he is asked again later.
      const answered = safely((change: Change<T>) => (held ? advance(now) : perform(now, change)));
      driver.computer(view.peek()).then(answered, fail);
    } else {
      // A finished game has no Undo, and its save need not carry the marks.
      if (next.kind === 'over' && journal.peek().marks.length > 0)
        write({}, { ...journal.peek(), marks: [] });
      run = null;
      going.value = false;
      rest.value = next;
      if (now.decided || now.waited) host.stopped(now.events, now.waited === true);
    }
  }

  function settle(): void {
    if (!run) advance({ events: [], decided: false });
  }

  function stop(): void {
    if (!run) return;
    going.value = false;
    run.hurried = true;
    if (!run.cancelPause) return;
    run.cancelPause();
    advance(run);
  }

  function decide(made: Decision<T>): void {
    if (run) return;
    const { rules, state, actions } = match.peek();
    const tried = made.actions?.[0] && rules.apply(state, made.actions[0]);
    if (tried && !tried.ok) {
      host.refuse(tried.reason);
      return;
    }
    const marked = withMark(journal.peek(), actions.length);
    write({}, made.clearsNews ? { ...marked, newsFrom: actions.length } : marked);
    dropHint();
    going.value = made.goOn === true;
    run = { events: [], decided: true };
    perform(run, made);
  }

  function adjust(changes: Partial<T['notes']>): void {
    const turns = driver.undone.some((key) => key in changes);
    if (turns) dropHint();
    write(changes, turns ? { ...journal.peek(), chosen: null } : journal.peek());
    settle();
  }

  function undo(): void {
    const mark = lastMark.peek();
    if (!mark) return;
    goBackTo(mark);
    dropHint();
    shown.value = [];
    settle();
    host.stopped([], false);
  }

  function showHint(): void {
    const [now, asking] = [++asked, question.peek()];
    const show = safely((found: Hint<T>) => {
      if (now !== asked) return;
      if (found.notes) adjust(found.notes);
      hint.value = found;
      if (found.option) write({}, { ...journal.peek(), chosen: found.option.key });
    });
    if (asking) driver.advise(view.peek(), notes.peek(), asking).then(show, fail);
  }

  const COSTLY = { undo, hint: showHint };

  /** Warns once before something that turns a ranked solo run into practice. */
  function asPractice(cause: PracticeCause): void {
    if (save.peek().summary.solo && !save.peek().practice) warning.value = cause;
    else COSTLY[cause]();
  }

  safely(settle)();
  return {
    ...{ session, view, notes, history, showing, shown, question, chosen, decision, hint, going },
    ...{ canUndo, warning, failure },
    news: computed(() => history.value.slice(newsFrom.value).flat()),
    running: computed(() => rest.value === null),
    over: computed(() => rest.value?.kind === 'over'),
    decide: safely(decide),
    adjust: safely(adjust),
    stop: safely(stop),
    choose: safely((key) => {
      if (run) return;
      if (key !== chosen.peek()?.key) dropHint();
      write({}, { ...journal.peek(), chosen: key });
    }),
    commit: safely(() => {
      const made = decision.peek();
      if (made) decide(made);
    }),
    undo: safely(() => {
      if (run) stop();
      else if (canUndo.peek() === 'free') undo();
      else if (canUndo.peek() === 'practice') asPractice('undo');
    }),
    askHint: safely(() => (run ? stop() : asPractice('hint'))),
    answerWarning: safely((agreed) => {
      const cause = warning.peek();
      warning.value = null;
      if (!agreed || !cause) return;
      session.change({ practice: true });
      COSTLY[cause]();
    }),
    hold: safely((wanted) => {
      held = wanted;
      if (held) stop();
      else if (rest.peek()?.kind === 'computer') settle();
    }),
  };
}

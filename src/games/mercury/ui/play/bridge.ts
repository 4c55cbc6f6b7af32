import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { at } from '../../../../engine/lists.ts';
import { rewind } from '../../../../engine/match.ts';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import { language } from '../../../../ui/language/language.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import type { Session } from '../../../../ui/session/session.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { type Reason, refusalTexts } from '../../rules/refusals.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import type { View } from '../../rules/view.ts';
import { sinceLastTurn } from './digest.ts';
import { type Plan, plansAfter, readPlans } from './plans.ts';
import { type Attention, type Stage, stageOf } from './stage.ts';

/** More than a round of six players with two ships can bring. */
const RECENT_EVENTS = 300;

/** The game as seen from the bridge: the match, the players' plans, and what is asked of them. */
export interface Bridge {
  readonly session: Session<Mercury>;
  readonly setup: Setup;
  readonly view: ReadonlySignal<View>;
  readonly plans: ReadonlySignal<readonly Plan[]>;
  readonly stage: ReadonlySignal<Stage>;
  readonly attention: Signal<Attention>;
  readonly recent: Signal<readonly GameEvent[]>;
  /** The expert's one line, until the next action. */
  readonly hint: Signal<string | null>;
  note(name: string): ReadonlySignal<unknown>;
  /** If not, it says why. */
  allows(action: Action): boolean;
  /** Null if it is refused. */
  act(action: Action): readonly GameEvent[] | null;
  changePlan(ship: number, changes: Partial<Plan>): void;
  undoTo(length: number): void;
}

export function refusalSentence(reason: string): string {
  return `${capitalised(refusalTexts[language.value][reason as Reason])}.`;
}

export function allEvents(session: Session<Mercury>): GameEvent[] {
  const match = session.match.peek();
  const events: GameEvent[] = [];
  rewind(match, match.actions.length, (step) => events.push(...step.events));
  return events;
}

export function createBridge(session: Session<Mercury>): Bridge {
  const { view } = session;
  const { setup, ships } = view.peek();
  const notes = new Map<string, ReadonlySignal<unknown>>();
  function note(name: string): ReadonlySignal<unknown> {
    const known = notes.get(name) ?? computed(() => session.save.value.notes[name]);
    notes.set(name, known);
    return known;
  }
  const plans = computed(() => readPlans(note('plans').value, ships.length));
  const attention = signal<Attention>({});
  const hint = signal<string | null>(null);
  // Only a game of several players reports what happened before the screen opened.
  const pastEvents = (): GameEvent[] =>
    isSolo(setup) ? [] : sinceLastTurn(allEvents(session), view.peek().turn.seat);
  const recent = signal<readonly GameEvent[]>(pastEvents());
  /** By the log's length: the plans as they were before that action changed them. */
  const earlierPlans = new Map<number, readonly Plan[]>();

  return {
    session,
    setup,
    view,
    plans,
    attention,
    recent,
    hint,
    note,
    stage: computed(() => stageOf(view.value, plans.value, attention.value)),

    allows(action) {
      const { rules, state } = session.match.peek();
      const step = rules.apply(state, action);
      if (!step.ok) sayWhyNot(refusalSentence(step.reason));
      return step.ok;
    },

    act: (action) =>
      batch(() => {
        const { length } = session.match.peek().actions;
        const played = session.act(action);
        if (!played.ok) return null;
        const changed = plansAfter(plans.peek(), played.events, view.peek());
        if (changed !== plans.peek()) {
          earlierPlans.set(length, plans.peek());
          session.change({ notes: { plans: changed } });
        }
        attention.value = {};
        hint.value = null;
        recent.value = [...recent.peek(), ...played.events].slice(-RECENT_EVENTS);
        return played.events;
      }),

    changePlan(ship, changes) {
      session.change({
        notes: { plans: plans.peek().with(ship, { ...at(plans.peek(), ship), ...changes }) },
      });
    },

    undoTo: (length) =>
      batch(() => {
        const undone = [...earlierPlans.keys()].filter((index) => index >= length);
        const restored = earlierPlans.get(Math.min(...undone));
        for (const index of undone) earlierPlans.delete(index);
        session.undoTo(length);
        if (restored) session.change({ notes: { plans: restored } });
        attention.value = {};
        hint.value = null;
        recent.value = pastEvents();
      }),
  };
}

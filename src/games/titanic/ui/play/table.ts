import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { feedback } from '../../../../ui/game/feedback.ts';
import { createPacer, type Pacer } from '../../../../ui/game/pacer.ts';
import { announce, toast } from '../../../../ui/kit/messages.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import type { Advice } from '../../bots/advice.ts';
import { SQUARES } from '../../data/night.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal } from '../texts/play.ts';
import { think } from '../think.ts';
import type { Option } from './options.ts';
import {
  nextQuestion,
  type Question,
  questionAbout,
  type Subject,
  stopsForPeople,
  withHint,
} from './questions.ts';

const TURN_MILLISECONDS = 300;
const STILL_TURN_MILLISECONDS = 90;
/** A die that decides a seat or a life is left in sight a little longer. */
const DIE_MILLISECONDS = 350;
/** The last turns have no choices in them, and are not hurried. */
const WATER_TURN_MILLISECONDS = 1300;

export interface Asked extends Question {
  /** The option that a hint points to, or -1. */
  readonly hinted: number;
}

/** One game on the screen: what the dock asks, and the button that plays on. */
export interface Table {
  readonly session: Session<Titanic>;
  readonly pacer: Pacer;
  readonly question: ReadonlySignal<Asked | null>;
  /** The last action's events, for the board. */
  readonly latest: ReadonlySignal<readonly GameEvent[]>;
  /** All events since the main button was last pressed. */
  readonly news: ReadonlySignal<readonly GameEvent[]>;
  /** No order has been given since the news came. */
  readonly untouched: ReadonlySignal<boolean>;
  readonly advice: ReadonlySignal<Advice | null>;
  /** The subject that the player opened, in place of what the dock would ask. */
  readonly opened: ReadonlySignal<Subject | null>;
  /** The option whose way the board shows: the one touched, or else the one last chosen. */
  readonly previewed: Signal<Option | null>;
  open(subject: Subject | null): void;
  answer(option: Option): void;
  press(): void;
  hint(): Promise<void>;
  /** The length of the log before the player's last touch, or null if there is none. */
  undoLength(): number | null;
  undoTo(length: number): void;
  /** Lets the computer give its orders, as when the game opens. */
  wake(): void;
}

function cueFor(events: readonly GameEvent[]): void {
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  if (has('gone')) feedback('water');
  else if (has('saved')) feedback('success');
  else if (has('seated')) feedback('load');
  else if (has('boarding')) feedback('die');
}

export function createTable(session: Session<Titanic>): Table {
  const pacer = createPacer();
  const latest = signal<readonly GameEvent[]>([]);
  const news = signal<readonly GameEvent[]>([]);
  const untouched = signal(false);
  const advice = signal<Advice | null>(null);
  const opened = signal<Subject | null>(null);
  const previewed = signal<Option | null>(null);
  const dutyDeclined = signal(false);
  /** Where in the log each of the player's touches began. One touch may be many actions. */
  const touches: number[] = [];
  const { view } = session;
  const hasPartner = view.peek().setup.roles.includes(null);

  const plain = computed(() => {
    if (pacer.running.value) return null;
    return opened.value
      ? questionAbout(view.value, opened.value)
      : nextQuestion(view.value, dutyDeclined.value);
  });
  const question = computed(() => {
    const asked = plain.value;
    return asked && { ...asked, hinted: -1, ...(advice.value && withHint(view.value, asked, advice.value)) };
  });

  function open(subject: Subject | null): void {
    batch(() => {
      opened.value = subject;
      advice.value = previewed.value = null;
    });
  }

  function act(actions: readonly Action[]): void {
    batch(() => {
      open(null);
      const events = actions.flatMap((action) => {
        const played = session.act(action);
        if (played.ok) return played.events;
        toast(describeRefusal(played.reason));
        return [];
      });
      untouched.value = events.length > 0 || pacer.running.peek();
      if (events.length === 0) return;
      latest.value = events;
      news.value = [...news.value, ...events];
      cueFor(events);
    });
  }

  async function pause(): Promise<void> {
    if (reducedMotion.peek()) return pacer.pause(STILL_TURN_MILLISECONDS);
    if (view.peek().turn >= SQUARES.sinking) return pacer.pause(WATER_TURN_MILLISECONDS);
    const weighty = latest.peek().some(({ type }) => ['boarding', 'gone', 'square'].includes(type));
    return pacer.pause(TURN_MILLISECONDS + (weighty ? DIE_MILLISECONDS : 0));
  }

  async function letPartnerAct(): Promise<void> {
    while (hasPartner && !view.peek().over) {
      const asked = view.peek();
      const actions = await think('decide', { view: asked });
      if (pacer.disposed() || actions.length === 0) return;
      act(actions);
      if (!asked.choice) return;
      await pause();
    }
  }

  /** T38. With `pressed`, the present stop has been seen and one turn is played whatever it is. */
  function playOn(pressed: boolean): void {
    pacer.run(async () => {
      for (let seen = pressed; ; seen = false) {
        if (!seen) await pause();
        if (hasPartner) await letPartnerAct();
        const now = view.peek();
        if (pacer.disposed() || now.over || now.choice) break;
        if (!seen && (pacer.interrupted() || stopsForPeople(now).length > 0)) break;
        act([{ type: 'play' }]);
      }
      pacer.guard();
    });
  }

  function noteTouch(): void {
    touches.push(session.match.peek().actions.length);
  }

  function wake(): void {
    if (hasPartner) pacer.run(letPartnerAct);
  }

  return {
    session,
    pacer,
    question,
    latest,
    news,
    untouched,
    advice,
    opened,
    previewed,
    open,
    wake,
    answer(option) {
      if (pacer.busy.peek()) return;
      const resumes = view.peek().choice !== null;
      batch(() => {
        if (option.actions.length === 0) dutyDeclined.value = true;
        else noteTouch();
        act(option.actions);
        if (resumes) playOn(false);
        else if (!question.peek()) previewed.value = option;
      });
    },
    press() {
      if (pacer.running.peek()) return pacer.interrupt();
      if (pacer.busy.peek()) return;
      noteTouch();
      batch(() => {
        news.value = [];
        dutyDeclined.value = false;
        playOn(true);
      });
    },
    async hint() {
      const [asked, before] = [plain.peek(), view.peek()];
      const cards = asked?.subject.type === 'choice' ? [] : (asked?.subject.cards ?? []);
      const found = await think('hint', { view: before, cards });
      if (view.peek() !== before || plain.peek() !== asked) return;
      batch(() => {
        const { action } = found;
        if (!asked && found.cards.length > 0) open({ type: 'orders', cards: found.cards });
        else if (!asked && action.type === 'launch') open({ type: 'launch', boat: action.boat, cards: [] });
        advice.value = found;
        previewed.value = null;
        announce(orderTexts.value.why[found.why]);
      });
    },
    undoLength() {
      const { length } = session.match.peek().actions;
      return length === 0 ? null : (touches.findLast((touch) => touch < length) ?? length - 1);
    },
    undoTo(length) {
      touches.splice(0, touches.length, ...touches.filter((touch) => touch < length));
      batch(() => {
        open(null);
        latest.value = news.value = [];
        dutyDeclined.value = false;
        session.undoTo(length);
      });
    },
  };
}

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { announce } from '../../../../ui/kit/messages.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import type { Advice } from '../../bots/advice.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { orderTexts } from '../texts/orders.ts';
import { think } from '../think.ts';
import { describeOption } from './describe-option.ts';
import type { Option } from './options.ts';
import { createPlaying, type Playing } from './playing.ts';
import { nextQuestion, type Question, questionAbout, type Subject, withHint } from './questions.ts';

export interface Asked extends Question {
  /** The option that a hint points to, or -1. */
  readonly hinted: number;
}

/** One game on the screen: what the dock asks, and what the player's touches do. */
export interface Table extends Playing, Pick<Session<Titanic>, 'match' | 'view'> {
  readonly session: Session<Titanic>;

  readonly question: ReadonlySignal<Asked | null>;
  readonly advice: ReadonlySignal<Advice | null>;
  /** The subject that the player opened, in place of what the dock would ask. */
  readonly opened: ReadonlySignal<Subject | null>;
  /** The option whose way the board shows: the one touched or last chosen, else the hinted or the first. */
  readonly previewed: ReadonlySignal<Option | null>;
  preview(option: Option): void;
  open(subject: Subject | null): void;
  answer(option: Option): void;
  press(button: Element): void;
  hint(): Promise<void>;
  /** The length of the log before the player's last touch, or null if there is none. */
  undoLength(): number | null;
  undoTo(length: number): void;
}

export function createTable(session: Session<Titanic>): Table {
  const playing = createPlaying(session);
  const { view, match } = session;
  const { pacer, news, latest } = playing;
  const advice = signal<Advice | null>(null);
  const opened = signal<Subject | null>(null);
  const touched = signal<Option | null>(null);
  const dutyDeclined = signal(false);

  /** Where in the log each of the player's touches began. One touch may be many actions. */
  let touches: number[] = [];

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
      advice.value = touched.value = null;
    });
  }

  function beginTouch(): void {
    touches.push(match.peek().actions.length);
    open(null);
  }

  return {
    ...playing,
    session,
    match,
    view,
    question,
    advice,
    opened,
    open,
    previewed: computed(
      () => touched.value ?? question.value?.options[Math.max(0, question.value.hinted)] ?? null,
    ),
    preview(option) {
      touched.value = option;
    },
    answer(option) {
      if (pacer.busy.peek()) return;
      const resumes = view.peek().choice !== null;
      batch(() => {
        beginTouch();
        if (option.actions.length === 0) dutyDeclined.value = true;
        playing.act(option.actions);
        if (resumes) playing.playOn(false);
        // The next question's cards come under the finger, where a double tap would commit one.
        else if (question.peek()) pacer.guard();
        else touched.value = option;
      });
    },
    press(button) {
      if (pacer.running.peek()) pacer.interrupt();
      pacer.answer(button, () => {
        beginTouch();
        news.value = [];
        dutyDeclined.value = false;
        playing.playOn(true);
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
        touched.value = null;
        const now = question.peek();
        const option = now?.options[now.hinted];
        const title = now && option ? `${describeOption(before, option, now.subject).title}.` : '';
        announce(`${gameTexts.value.advice}: ${title} ${orderTexts.value.why[found.why]}`);
      });
    },
    undoLength() {
      const { length } = match.peek().actions;
      return length === 0 ? null : (touches.findLast((touch) => touch < length) ?? length - 1);
    },
    undoTo(length) {
      touches = touches.filter((touch) => touch < length);
      batch(() => {
        open(null);
        latest.value = news.value = [];
        dutyDeclined.value = false;
        session.undoTo(length);
        playing.untouched.value = false;
      });
    },
  };
}

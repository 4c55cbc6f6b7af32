import type { Wording } from '../../../../ui/game/PlayScreen.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { SQUARES } from '../../data/night.ts';
import { isSolo } from '../../rules/setup.ts';
import { isDecided } from '../driver/questions.ts';
import { type Night, situationOf, type TitanicPlay } from '../driver/types.ts';
import { names, seatName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { rowTexts } from '../texts/rows.ts';
import { describeOption } from './describe-option.ts';
import { describeOdds, describeQuestion } from './describe-stop.ts';
import { linesOf } from './News.tsx';

/** A screen reader hears no more than this many events at one stop. The log has the rest. */
const SPOKEN_LINES = 4;

export function promptOf(play: Night): string {
  const texts = playTexts.value;
  const view = play.view.value;
  const question = play.question.value;
  if (!question) return view.turn < SQUARES.sinking && isDecided(view) ? texts.decided : texts.playing;
  const { subject, options } = question;
  const anyones = isSolo(view.setup) || ['ready', 'roster', 'throw'].includes(subject.type);
  // Said of the ways to the boats, or of all if there is no other. A drill may take two orders to bring them all.
  const ways = options.filter(({ order, neglect }) => order && 'goal' in order && neglect?.type !== 'boats');
  const hopeless =
    !view.setup.drill &&
    subject.type === 'orders' &&
    ways.length > 0 &&
    ways.every(({ outcome }) => outcome.lost.length + outcome.strayed.length > 0);
  return [
    !anyones && `${seatName(view.setup, question.seat)}.`,
    describeQuestion(situationOf(play), question),
    hopeless && rowTexts.value.noCleanRow,
  ]
    .filter(Boolean)
    .join(' ');
}

export const wording: Wording<TitanicPlay> = {
  main(play) {
    const texts = playTexts.value;
    const type = play.question.value?.subject.type;
    const onward = type === 'throw' ? texts.throw : type === 'warning' ? texts.goOn : texts.playOn;
    const givesNoOrder = type === 'choice' || play.chosen.value?.key === '';
    const answer = givesNoOrder ? texts.confirm : texts.giveOrder;
    return {
      label: play.chosen.value || !play.decision.value ? answer : onward,
      owed: texts.chooseFirst,
      die: type === 'throw',
    };
  },
  stop(play, events) {
    const view = play.view.peek();
    const question = play.question.peek();
    const turn = events.length > 0 ? [`${capitalised(names.value.turn(view.turn))}.`] : [];
    const odds =
      question?.subject.type === 'throw'
        ? describeOdds(view).map(({ text, value }) => `${text} ${value}`)
        : [];
    const uncured =
      question?.subject.type === 'warning' && question.options.length === 0 ? [rowTexts.value.noCure] : [];
    const lines = linesOf(view, events).slice(-SPOKEN_LINES);
    return [...turn, ...lines.map(({ text }) => text), promptOf(play), ...odds, ...uncured].join(' ');
  },
  hint(play, why) {
    const [option, subject] = [play.hint.peek()?.option, play.question.peek()?.subject];
    const title = option && subject ? `${describeOption(play.view.peek(), option, subject).title}.` : '';
    return `${gameTexts.value.advice}: ${title} ${orderTexts.value.why[why]}`;
  },
  refusal: describeRefusal,
};

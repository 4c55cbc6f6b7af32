import type { Wording } from '../../../../ui/game/PlayScreen.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { SQUARES } from '../../data/night.ts';
import { isDark } from '../../rules/darkness.ts';
import { isSolo } from '../../rules/setup.ts';
import { askedOf, type Night, type TitanicPlay } from '../driver/types.ts';
import { names, seatName } from '../texts/names.ts';
import { orderTexts } from '../texts/orders.ts';
import { describeRefusal, playTexts } from '../texts/play.ts';
import { describeOption } from './describe-option.ts';
import { describeQuestion, warningsIn } from './describe-stop.ts';
import { linesOf, warningLines } from './News.tsx';

/** A screen reader hears no more than this many events at one stop. The log has the rest. */
const SPOKEN_LINES = 4;

export function promptOf(play: Night): string {
  const texts = playTexts.value;
  const view = play.view.value;
  const question = askedOf(play);
  if (question)
    return `${isSolo(view.setup) ? '' : `${seatName(question.seat)}. `}${describeQuestion(view, question)}`;
  if (play.running.value) return texts.playing;
  if (view.turn >= SQUARES.sinking) return texts.inWater;
  if (isDark(view.duty, view.turn)) return texts.dark;
  return warningsIn(view).length > 0 ? texts.heed : texts.ready;
}

export const wording: Wording<TitanicPlay> = {
  main(play) {
    const texts = playTexts.value;
    const view = play.view.value;
    const answering = play.chosen.value || !play.decision.value;
    const onward = warningsIn(view).length > 0 ? texts.goOn : texts.playOn;
    return {
      label: answering ? (view.choice ? texts.confirm : texts.giveOrder) : onward,
      owed: texts.chooseFirst,
    };
  },
  stop(play, events) {
    const view = play.view.peek();
    const lines = [...linesOf(view, events).slice(-SPOKEN_LINES), ...warningLines(view)];
    const turn = events.length > 0 ? [`${capitalised(names.value.turn(view.turn))}.`] : [];
    return [...turn, ...lines.map(({ text }) => text), promptOf(play)].join(' ');
  },
  hint(play, { why }) {
    const [option, subject] = [play.hint.peek()?.option, askedOf(play)?.subject];
    const title = option && subject ? `${describeOption(play.view.peek(), option, subject).title}.` : '';
    return `${gameTexts.value.advice}: ${title} ${orderTexts.value.why[why]}`;
  },
  refusal: describeRefusal,
};

import type { Wording } from '../../../ui/game/PlayScreen.tsx';
import { language } from '../../../ui/language/language.ts';
import { number } from '../../../ui/language/numbers.ts';
import { capitalised } from '../../../ui/language/phrases.ts';
import { distance, isPort } from '../data/board.ts';
import { countdownOf } from '../rules/countdown.ts';
import { type Reason, refusalTexts } from '../rules/refusals.ts';
import type { Setup } from '../rules/setup.ts';
import { isNotable } from './driver/digest.ts';
import { type ShipQuestion, sailingShips } from './driver/questions.ts';
import type { MercuryPlay } from './driver/types.ts';
import { dockTexts } from './texts/dock.ts';
import { describeEvent } from './texts/events.ts';
import { hintLine } from './texts/hints.ts';
import { names, shipName, shipNumber } from './texts/names.ts';
import { placeName } from './texts/places.ts';
import { plannerTexts } from './texts/planner.ts';
import { describeCountdown } from './texts/rivals.ts';

/** A screen reader hears one summary a stop. The logbook has the rest. */
const EVENTS_ANNOUNCED = 6;

/** What the dock asks. `spoken` adds what a sighted player gets from the cards and the status. */
export function describeQuestion(setup: Setup, question: ShipQuestion | null, spoken = false): string {
  if (!question) return '';
  const { ship } = question;
  const texts = dockTexts.value;
  const subject = spoken
    ? shipName(setup, ship)
    : setup.shipsEach > 1 && names.value.ship(shipNumber(setup, ship.id));
  const about = (asked: string): string => (subject ? `${subject}. ${asked}` : asked);
  switch (question.kind) {
    case 'place':
      return about(texts.whereStart);
    case 'divert':
      return about(question.surprise === 5 ? texts.whereNewShip : texts.whereSent);
    case 'load': {
      const { from, to, pay } = question.certificate;
      const offer = about(question.reserved ? texts.reservedOffer(from) : texts.offer(from));
      return spoken
        ? `${offer}: ${names.value.to(to)}, ${names.value.dots(distance(from, to))}, ${number(pay)}.`
        : offer;
    }
    case 'pick':
      return texts.pickPaid(question.port);
    case 'plan':
      return about(plannerTexts.value.title);
    case 'course':
      if (question.spoilt[0]?.fault)
        return about(
          `${placeName(question.spoilt[0].dot)}: ${plannerTexts.value.faults[question.spoilt[0].fault]}.`,
        );
      return about(isPort(ship.at) ? texts.whereNext(ship.at) : texts.atSea);
    case 'landing':
      return about(texts.whereStop(question.die));
  }
}

export const wording: Wording<MercuryPlay> = {
  main({ question, decision, view }) {
    const texts = dockTexts.value;
    const kind = question.value?.kind;
    if (kind === 'plan') return { label: plannerTexts.value.sail, owed: plannerTexts.value.addFirst };
    if (kind === 'pick') return { label: texts.goOn, owed: '' };
    if (kind === 'place') return { label: texts.startHere, owed: texts.chooseStart };
    if (kind === 'divert' || kind === 'landing') return { label: texts.go, owed: texts.choosePort };
    const owed = kind === 'load' ? texts.answerLoad : texts.choosePort;
    if (kind === 'course' && decision.value && !decision.value.actions)
      return { label: texts.nextShip, owed };
    const staying = decision.value?.actions?.filter(({ type }) => type === 'stay').length;
    const waits = staying === sailingShips(view.value).length;
    return { label: waits ? texts.wait : texts.sail, die: !waits, owed };
  },
  stop({ view, question }, events) {
    const { setup } = view.peek();
    const asked = question.peek();
    if (asked?.kind === 'plan') return plannerTexts.value.spoken(asked.tour.visits.length, asked.total.moves);
    const lastMove = events.findLast(({ type }) => type === 'sailed');
    const told = events.filter((event) => event === lastMove || isNotable(event)).slice(-EVENTS_ANNOUNCED);
    const countdown = countdownOf(view.peek());
    return [
      ...told.map((event) => describeEvent(setup, event)),
      ...(countdown ? [`${describeCountdown(countdown)}.`] : []),
      describeQuestion(setup, asked, true),
    ].join(' ');
  },
  hint: (_, reason) => hintLine(reason),
  refusal: (reason) => `${capitalised(refusalTexts[language.value][reason as Reason])}.`,
};

import type { JSX } from 'preact';
import { sum } from '../../../../engine/lists.ts';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { type Dot, distance } from '../../data/board.ts';
import { isSolo } from '../../rules/setup.ts';
import { HOLDS, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import type { Controls } from '../controls.ts';
import { dropping } from '../driver/decisions.ts';
import type { QuestionOf, ShipQuestion } from '../driver/questions.ts';
import { isPointless } from '../plan/edits.ts';
import {
  diversionFee,
  dueAt,
  hasWorkAt,
  loadableAt,
  nearerRival,
  outlookFor,
  percent,
} from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names, seatName } from '../texts/names.ts';
import { placeName, portsByName } from '../texts/places.ts';
import { plannerTexts } from '../texts/planner.ts';
import { Mark, Offer } from './CargoText.tsx';

/** Further ports are one tap away in the planner, and the list stays quick to draw. */
const MOST_WITH_WORK = 8;
const FEWEST_CARDS = 4;

interface CardProps {
  readonly controls: Controls;
  readonly view: View;
  readonly ship: Ship;
  readonly port: Dot;
  readonly chosen: boolean;
}

function PortCard({ controls: { play, opener }, view, ship, port, chosen }: CardProps): JSX.Element {
  const texts = dockTexts.value;
  const handlers = {
    chosen,
    onChoose: () => play.choose(port),
    onExplain: opener({ kind: 'dot', dot: port }),
  };
  if (port === ship.at) {
    return (
      <Choice {...handlers} title={texts.stay}>
        {texts.stayDetail}
      </Choice>
    );
  }
  const { moves, fees, surprises, onTime } = outlookFor(view, ship, port);
  const due = dueAt(ship, port);
  const cards = loadableAt(view, ship, port);
  const room = ship.holds.length - due.length < HOLDS;
  const paid = view.setup.variant === 'business';
  const coloured = view.setup.colours.length > 1;
  const rival = room && nearerRival(view, ship, port);
  const length = (
    <>
      {names.value.moves(Math.max(1, Math.round(moves)))}{' '}
      <small>{names.value.dots(distance(ship.at, port))}</small>
    </>
  );
  return (
    <Choice {...handlers} title={placeName(port)} value={length}>
      {due.length > 0 && (
        <span class="good">
          {coloured && due.map(({ id, colour }) => <Mark key={id} colour={colour} />)}{' '}
          <b>
            {texts.deliver}
            {paid
              ? ` ${signed(sum(due.map(({ pay }) => pay)))}`
              : !coloured && due.length > 1 && ` ${due.length}`}
          </b>
          {onTime.map((chance) => ` · ${texts.onTime(percent(chance))}`)}{' '}
        </span>
      )}
      {(cards.length > 0 || due.length === 0) && (
        <span class={room && cards.length > 0 ? 'on-offer' : undefined}>
          {due.length > 0 && '· '}
          {room ? <Offer cards={cards} paid={paid} /> : texts.holdsFull}{' '}
        </span>
      )}
      {rival && <span class="warning">· {texts.nearer(seatName(view.setup, rival.seat))} </span>}
      {(fees > 0 || surprises.length > 0) && (
        <span class="hazards">
          {fees > 0 && `· ${texts.feesAbout(fees)}`}{' '}
          {surprises.length > 0 && <span class="unseen">{texts.yellowDots}</span>}
          {surprises.map((surprise, index) => (
            <i key={index}> {surprise}</i>
          ))}
        </span>
      )}
    </Choice>
  );
}

export function PortCards({
  controls,
  question,
}: {
  controls: Controls;
  question: QuestionOf<'course'>;
}): JSX.Element {
  const { play } = controls;
  const view = play.view.value;
  const { ship } = question;
  const chosen = play.chosen.value?.key;
  const ports = question.options
    .map(({ key }) => key)
    .filter(
      (port, index) =>
        index < (hasWorkAt(view, ship, port) ? MOST_WITH_WORK : FEWEST_CARDS) ||
        [chosen, ship.at].includes(port) ||
        dueAt(ship, port).length > 0,
    );
  const pointless = question.spoilt.filter((one) => isPointless(one) && !one.call.byCard);
  const drop = (): void => play.decide(dropping(play.notes.peek(), ship, pointless));
  return (
    <Choices label={dockTexts.value.ports} question={question}>
      {pointless.length > 0 && (
        <Choice testId={null} title={plannerTexts.value.drop(pointless.length)} onChoose={drop} />
      )}
      {ports.map((port) => (
        <PortCard key={port} {...{ controls, view, ship, port }} chosen={port === chosen} />
      ))}
      <Choice testId={null} title={dockTexts.value.allPorts} onChoose={() => controls.openPlanner(true)} />
    </Choices>
  );
}

function HarbourCard({ controls: { play, opener }, view, ship, port, chosen }: CardProps): JSX.Element {
  const cards = loadableAt(view, ship, port);
  const first = cards[0]?.certificate;
  const fee = diversionFee(view, port);
  return (
    <Choice
      title={placeName(port)}
      value={
        first && (
          <>
            {view.setup.variant === 'business' && number(first.pay)}{' '}
            <small>{names.value.dots(distance(port, first.to))}</small>
          </>
        )
      }
      chosen={chosen}
      onChoose={() => play.choose(port)}
      onExplain={opener({ kind: 'dot', dot: port })}
    >
      {dueAt(ship, port).map(({ id, pay }) => (
        <b key={id} class="good">
          {dockTexts.value.deliver} {view.setup.variant === 'business' && signed(pay)}{' '}
        </b>
      ))}
      <span class="on-offer">
        <Offer cards={cards} />
      </span>
      {fee > 0 && ` · ${dockTexts.value.fees(fee)}`}
    </Choice>
  );
}

/** Ports to start in, or to be sent to. */
export function HarbourCards({
  controls,
  question,
}: {
  controls: Controls;
  question: ShipQuestion;
}): JSX.Element {
  const view = controls.play.view.value;
  const { ship, kind, options } = question;
  const chosen = controls.play.chosen.value?.key;
  return (
    <Choices label={dockTexts.value.ports} question={`${ship.id} ${controls.play.hint.value !== null}`}>
      {kind === 'place' && isSolo(view.setup) && (
        <Choice testId={null} title={plannerTexts.value.whole} onChoose={() => controls.openPlanner()} />
      )}
      {(kind === 'place' ? portsByName() : options.map(({ key }) => key)).map((port) => (
        <HarbourCard key={port} {...{ controls, view, ship, port }} chosen={port === chosen} />
      ))}
    </Choices>
  );
}

import type { JSX } from 'preact';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { CARGO_PORTS, type Dot, distance, PORTS } from '../../data/board.ts';
import { HOLDS, type Ship } from '../../rules/state.ts';
import type { View } from '../../rules/view.ts';
import { type Controls, chooseDot, chosenDot, setCourse } from '../play/controls.ts';
import { dueAt, loadableAt, outlookFor, percent, portsInOrder } from '../play/port-facts.ts';
import { mayStay, type StageOf } from '../play/stage.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { placeName } from '../texts/places.ts';
import { Mark, Offer } from './CargoText.tsx';

/** Further ports are one tap away in the overview, and the row stays quick to draw and to swipe. */
const MOST_WITH_WORK = 8;
const FEWEST_CARDS = 4;

function PortFacts({ view, ship, port }: { view: View; ship: Ship; port: Dot }): JSX.Element {
  const texts = dockTexts.value;
  const { moves, fees, surprises, onTime } = outlookFor(view, ship, port);
  const due = dueAt(ship, port);
  const cards = loadableAt(view, ship, port);
  const room = ship.holds.length - due.length < HOLDS;
  return (
    <>
      <span>
        {joined(
          names.value.dots(distance(ship.at, port)),
          names.value.moves(Math.max(1, Math.round(moves))),
        )}{' '}
      </span>
      {due.length > 0 && (
        <span class="good">
          {due.map(({ id, colour }) => (
            <Mark key={id} colour={colour} />
          ))}{' '}
          <b>{texts.deliver}</b>
          {onTime !== null && ` · ${texts.onTime(percent(onTime))}`}{' '}
        </span>
      )}
      {(cards.length > 0 || due.length === 0) && (
        <span class={room && cards.length > 0 ? 'on-offer' : undefined}>
          {due.length > 0 && `${texts.afterwards} `}
          {room ? <Offer cards={cards} /> : texts.holdsFull}{' '}
        </span>
      )}
      {(fees > 0 || surprises.length > 0) && (
        <span class="hazards">
          {fees > 0 && texts.fees(fees)}{' '}
          {surprises.length > 0 && <span class="unseen">{texts.yellowDots}</span>}
          {surprises.map((surprise, index) => (
            <i key={index}> {surprise}</i>
          ))}
        </span>
      )}
    </>
  );
}

function AllPorts({ controls: { panels } }: { controls: Controls }): JSX.Element {
  return (
    <Choice
      testId={null}
      title={dockTexts.value.allPorts}
      onChoose={() => {
        panels.overview.value = true;
      }}
    />
  );
}

export function PortCards({
  controls,
  stage,
}: {
  controls: Controls;
  stage: StageOf<'course'>;
}): JSX.Element {
  const { bridge, panels } = controls;
  const view = bridge.view.value;
  const texts = dockTexts.value;
  const { ship, port: chosen } = stage;
  const { withWork, others } = portsInOrder(view, ship);
  const due = ship.holds.map((cargo) => cargo.certificate.to);
  const ports = [
    ...withWork.filter((port, index) => index < MOST_WITH_WORK || port === chosen || due.includes(port)),
    ...(mayStay(view, ship) ? [ship.at] : []),
    ...others.filter((port, index) => index < FEWEST_CARDS - withWork.length || port === chosen),
  ];
  return (
    <Choices label={texts.ports} question={`${ship.id} ${ship.at} ${ship.holds.length} ${bridge.hint.value}`}>
      {ports.map((port) => (
        <Choice
          key={port}
          title={port === ship.at ? texts.stay : placeName(port)}
          chosen={port === chosen}
          onChoose={() => setCourse(bridge, ship.id, port)}
          onExplain={panels.opener({ kind: 'dot', dot: port })}
        >
          {port === ship.at ? (
            <span>{texts.stayDetail}</span>
          ) : (
            <PortFacts view={view} ship={ship} port={port} />
          )}
        </Choice>
      ))}
      <AllPorts controls={controls} />
    </Choices>
  );
}

/** Every cargo port by name, then the havens. These names need no collator, which is slow to start. */
export function portsByName(): Dot[] {
  const byName = (first: Dot, second: Dot): number => (placeName(first) < placeName(second) ? -1 : 1);
  const dots = PORTS.map(({ dot }) => dot);
  return [...dots.slice(0, CARGO_PORTS.length).sort(byName), ...dots.slice(CARGO_PORTS.length)];
}

/** Ports to start in, or to be sent to. */
export function HarbourCards({
  controls,
  ports,
}: {
  controls: Controls;
  ports: readonly Dot[];
}): JSX.Element {
  const { bridge, panels } = controls;
  const view = bridge.view.value;
  const { ship } = bridge.stage.value;
  const chosen = chosenDot(bridge);
  return (
    <Choices label={dockTexts.value.ports} question={`${ship.id} ${chosen}`}>
      {view.placing && <AllPorts controls={controls} />}
      {ports.map((port) => {
        const cards = loadableAt(view, ship, port);
        const first = cards[0]?.certificate;
        return (
          <Choice
            key={port}
            title={placeName(port)}
            chosen={port === chosen}
            onChoose={() => chooseDot(bridge, port)}
            onExplain={panels.opener({ kind: 'dot', dot: port })}
          >
            {dueAt(ship, port).length > 0 && <b class="good">{dockTexts.value.deliver} </b>}
            <span class="on-offer">
              <Offer cards={cards} />{' '}
            </span>
            {first && <span>{joined(names.value.dots(distance(port, first.to)), number(first.pay))}</span>}
          </Choice>
        );
      })}
    </Choices>
  );
}

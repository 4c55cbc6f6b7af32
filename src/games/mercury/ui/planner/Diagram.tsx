import type { JSX } from 'preact';
import { useLongPress } from '../../../../ui/kit/long-press.ts';
import { type Dot, PORTS } from '../../data/board.ts';
import type { Setup } from '../../rules/setup.ts';
import { CargoMark } from '../chart/symbols.tsx';
import type { Waiting } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { placeName, shortName } from '../texts/places.ts';
import { plannerTexts } from '../texts/planner.ts';
import './diagram.css';
import { bearing, COLUMNS, LINKS, type Link, ROWS, regionOf, TILES } from './network.ts';

/** What one tile shows. */
export interface TileFacts {
  readonly cards: readonly Waiting[];
  /** Cargo aboard is bound here. */
  readonly due?: boolean;
  readonly chosen?: boolean;
  /** Its cargo is bound for the chosen port, or goes the same way as the cargo aboard. */
  readonly lit?: 'there' | 'along' | null;
  /** Stands where the cargo was, once there is none. */
  readonly note?: string;
}

interface Handlers {
  onPress(port: Dot): void;
  onExplain?(port: Dot): void;
}

function Cargo({ setup, port, cards }: { setup: Setup; port: Dot; cards: readonly Waiting[] }): JSX.Element {
  const { certificate = null, colour = null } = cards[0] ?? {};
  const pay = certificate && setup.variant === 'business' && certificate.pay / 1000;
  const coloured = setup.colours.length > 1;
  const name = certificate ? shortName(certificate.to) : '?';
  return (
    <small class={certificate ? regionOf(certificate.to) : 'unknown'}>
      {coloured ? <CargoMark colour={colour} /> : certificate && bearing(port, certificate.to)}
      <span>{name}</span>
      {pay && <b>{pay}</b>}
      {cards.length > 1 && <i>×{cards.length}</i>}
    </small>
  );
}

function Tile(props: TileFacts & Handlers & { setup: Setup; port: Dot }): JSX.Element {
  const { setup, port, cards, due, chosen, lit, note } = props;
  const longPress = useLongPress(() => props.onExplain?.(port));
  const [top] = cards;
  const cargo = top?.certificate
    ? names.value.to(top.certificate.to)
    : top
      ? names.value.faceDown
      : dockTexts.value.noCargo;
  const spoken = [
    placeName(port),
    due && dockTexts.value.deliver,
    setup.colours.length > 1 && top?.colour && names.value.colours[top.colour],
    cargo,
    setup.variant === 'business' && top?.certificate?.pay,
    cards.length > 1 && `×${cards.length}`,
    lit && plannerTexts.value.lit[lit],
  ];
  return (
    <button
      type="button"
      class={['tile', top ? '' : 'empty', due ? 'due' : '', lit].join(' ')}
      data-testid="port"
      data-port={PORTS[port]?.id}
      aria-label={spoken.filter(Boolean).join(', ')}
      aria-current={chosen}
      onClick={() => props.onPress(port)}
      {...longPress}
    >
      <b>{shortName(port)}</b>
      {top ? <Cargo setup={setup} port={port} cards={cards} /> : <small>{note}</small>}
    </button>
  );
}

const pathOf = (links: readonly Link[]): string => links.map(({ path }) => path).join('');

interface DiagramProps extends Handlers {
  readonly setup: Setup;
  readonly facts: (port: Dot) => TileFacts;
  readonly route?: readonly Link[];
}

/** Every port as a tile with its cargo, joined like a metro map. */
export function Diagram({ setup, facts, route = [], ...handlers }: DiagramProps): JSX.Element {
  return (
    <div class="diagram">
      <div>
        <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={pathOf(LINKS)} />
          <path class="route" d={pathOf(route)} />
        </svg>
        {TILES.map((port) => (
          <Tile key={port} setup={setup} port={port} {...facts(port)} {...handlers} />
        ))}
      </div>
    </div>
  );
}

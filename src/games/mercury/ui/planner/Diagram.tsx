import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { LONG_PRESS_LIST, longPress } from '../../../../ui/kit/long-press.ts';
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

/** Plain values, so that a tile is drawn again only when it changes. */
interface TileProps extends Omit<TileFacts, 'cards'> {
  readonly setup: Setup;
  readonly port: Dot;
  readonly top: Waiting | undefined;
  readonly count: number;
  readonly handlers: { readonly current: Handlers };
}

function Cargo({
  setup,
  port,
  top,
  count,
}: Pick<TileProps, 'setup' | 'port' | 'top' | 'count'>): JSX.Element {
  const { certificate = null, colour = null } = top ?? {};
  const pay = certificate && setup.variant === 'business' && certificate.pay / 1000;
  const coloured = setup.colours.length > 1;
  const name = certificate ? shortName(certificate.to) : '?';
  return (
    <small class={certificate ? regionOf(certificate.to) : 'unknown'}>
      {coloured ? <CargoMark colour={colour} /> : certificate && bearing(port, certificate.to)}
      <span>{name}</span>
      {pay && <b>{pay}</b>}
      {count > 1 && <i>×{count}</i>}
    </small>
  );
}

function Tile({ setup, port, top, count, due, chosen, lit, note, handlers }: TileProps): JSX.Element {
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
    count > 1 && `×${count}`,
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
      onClick={() => handlers.current.onPress(port)}
      {...longPress(() => handlers.current.onExplain?.(port))}
    >
      <b>{shortName(port)}</b>
      {top ? <Cargo {...{ setup, port, top, count }} /> : <small>{note}</small>}
    </button>
  );
}

const pathOf = (links: readonly Link[]): string => links.map(({ path }) => path).join('');

const NETWORK = pathOf(LINKS);

interface DiagramProps extends Handlers {
  readonly setup: Setup;
  readonly facts: (port: Dot) => TileFacts;
  readonly route?: readonly Link[];
}

/** Every port as a tile with its cargo, joined like a metro map. */
export function Diagram({ setup, facts, route = [], ...latest }: DiagramProps): JSX.Element {
  const handlers = useRef(latest);
  handlers.current = latest;
  return (
    <div class="diagram" {...LONG_PRESS_LIST}>
      <div>
        <svg viewBox={`0 0 ${COLUMNS} ${ROWS}`} preserveAspectRatio="none" aria-hidden="true">
          <path d={NETWORK} />
          <path class="route" d={pathOf(route)} />
        </svg>
        {TILES.map((port) => {
          const { cards, ...rest } = facts(port);
          return (
            <Tile key={port} {...{ setup, port, handlers }} top={cards[0]} count={cards.length} {...rest} />
          );
        })}
      </div>
    </div>
  );
}

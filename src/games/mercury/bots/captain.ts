import { at, lowest } from '../../../engine/lists.ts';
import { type Dot, isPort, PORTS } from '../data/board.ts';
import type { Certificate } from '../data/certificates.ts';
import type { Action } from '../rules/actions.ts';
import { diversionPorts } from '../rules/conditions/surprise.ts';
import { shipToPlace } from '../rules/placing.ts';
import { willSail } from '../rules/sailing.ts';
import type { CaptainLevel } from '../rules/setup.ts';
import type { Ship } from '../rules/state.ts';
import { IDLE_ROUNDS } from '../rules/turns.ts';
import type { View } from '../rules/view.ts';
import { voyageOf } from '../rules/voyage.ts';
import { certificateToReserve, pileToScout, throughBroker } from './brokerage.ts';
import { expertOrders } from './expert.ts';
import { bestOption, bestShare, type Goal } from './helm.ts';
import type { Memory, ShipOrders } from './orders.ts';
import { routeOrders } from './route-captain.ts';
import { simpleOrders } from './simple-captains.ts';
import { costTo } from './waiting.ts';

/** After so many rounds with nothing loaded or delivered, an expert stops weighing and takes what is near. */
const PATIENCE = IDLE_ROUNDS - 5;

export interface BotTurn {
  readonly view: View;
  readonly level: CaptainLevel;
  /** From this captain's last decision. It may be null or out of date. */
  readonly memory: Memory | null;
}

export interface CaptainDecision {
  readonly action: Action;
  readonly memory: Memory | null;
}

/** An action, with the ship, port and certificate that it is for. */
export interface AimedAction {
  readonly action: Action;
  readonly ship?: Ship;
  readonly port?: Dot | undefined;
  readonly certificate?: Certificate;
}

/** A ship with no work makes for the nearest port, to lie there. */
function goalsFor(view: View, ship: Ship, orders: readonly ShipOrders[]): readonly Goal[] {
  const goals = orders.find((given) => given.ship === ship.id)?.goals ?? [];
  if (goals.length > 0) return goals;
  return [{ port: lowest(PORTS, ({ dot }) => costTo(view, ship, dot))?.dot ?? 0, after: 0 }];
}

function sail(view: View, orders: readonly ShipOrders[]): AimedAction {
  const steer = (ship: Ship, die: number): ReturnType<typeof bestOption> =>
    bestOption(view.setup, ship, die, goalsFor(view, ship, orders));
  const die = at(
    bestShare(view, (ship, face) => steer(ship, face).cost),
    0,
  );
  const ship = at(view.ships, at(view.turn.toMove, 0));
  const { landing, port } = steer(ship, die);
  return { action: { type: 'move', ship: ship.id, die, to: landing.to }, ship, port };
}

function carryOut(view: View, orders: readonly ShipOrders[]): AimedAction {
  const { turn, ships } = view;
  const portFor = (ship: Ship): Dot => at(goalsFor(view, ship, orders), 0).port;
  const unplaced = view.placing ? shipToPlace(view) : undefined;
  if (unplaced)
    return { action: { type: 'place', port: portFor(unplaced) }, ship: unplaced, port: portFor(unplaced) };
  if (turn.diversion) {
    const ship = at(ships, turn.diversion.ship);
    const port =
      lowest(diversionPorts(view), (dot) => costTo(view, { ...ship, at: dot }, portFor(ship))) ?? 0;
    return { action: { type: 'divert', port }, ship, port: portFor(ship) };
  }
  for (const { ship, wanted, loadsHere } of orders) {
    const [certificate] = wanted;
    if (!loadsHere || !certificate) continue;
    const action = throughBroker(view, { type: 'load', ship, certificate: certificate.id }, certificate.from);
    return { action, ship: at(ships, ship), certificate };
  }
  const certificate = certificateToReserve(view, orders);
  if (certificate) {
    const action = throughBroker(view, { type: 'reserve', certificate: certificate.id }, certificate.from);
    return { action, certificate };
  }
  if (turn.toMove.length > 0) return sail(view, orders);
  const fleet = orders.map((given) => ({ ship: at(ships, given.ship), idle: given.goals.length === 0 }));
  const resting = fleet.find(({ ship, idle }) => idle && isPort(ship.at) && willSail(view, ship))?.ship;
  if (resting && !turn.thrown) return { action: { type: 'stay', ship: resting.id }, ship: resting };
  const working = fleet.filter(({ idle }) => !idle).map(({ ship }) => ship);
  const ship = working.find(({ at: dot }) => isPort(dot)) ?? working[0];
  return { action: { type: turn.thrown ? 'end' : 'throw' }, ...(ship && { ship, port: portFor(ship) }) };
}

export function choose({ view, level, memory }: BotTurn): AimedAction & CaptainDecision {
  const voyage = level === 'expert' && voyageOf(view.setup);
  if (voyage && !voyage.teaching) {
    const orders = [routeOrders(view, voyage)];
    return { ...carryOut(view, orders), memory: { situation: '', dots: [], orders, tour: [] } };
  }
  const planning = level === 'expert' && view.round - view.lastBusyRound < PATIENCE;
  const pile = planning ? pileToScout(view) : undefined;
  if (pile !== undefined) return { action: { type: 'look', port: pile }, memory };
  const next = planning
    ? expertOrders(view, memory)
    : {
        situation: '',
        dots: [],
        orders: simpleOrders(view, level === 'careless' ? level : 'sensible', memory?.orders ?? []),
        tour: memory?.tour ?? [],
      };
  return { ...carryOut(view, next.orders), memory: next };
}

export function decide(turn: BotTurn): CaptainDecision {
  const { action, memory } = choose(turn);
  return { action, memory };
}

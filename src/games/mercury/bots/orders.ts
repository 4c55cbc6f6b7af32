import type { Certificate } from '../data/certificates.ts';
import type { Goal } from './helm.ts';
import type { KeptTour } from './planning/plan.ts';

/** What a captain means one ship to do next. */
export interface ShipOrders {
  readonly ship: number;
  /** The ports to steer for. With none, the ship has no work. */
  readonly goals: readonly Goal[];
  /** The next certificates that it means to load, in order. */
  readonly wanted: readonly Certificate[];
  /** The first of them is to be loaded where the ship lies. */
  readonly loadsHere: boolean;
}

/** What a captain carries from one decision to the next. All of it comes from earlier views. */
export interface Memory {
  /** The situation for which the orders were given. They are void in any other. */
  readonly situation: string;
  /** Where the ships were then. */
  readonly dots: readonly number[];
  readonly orders: readonly ShipOrders[];
  readonly tour: KeptTour;
}

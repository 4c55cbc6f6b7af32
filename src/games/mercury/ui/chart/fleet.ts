import { at } from '../../../../engine/lists.ts';
import { clamp, type Point } from '../../../../ui/camera/view.ts';
import { type Dot, NEIGHBOURS } from '../../data/board.ts';
import { lineThrough, PLACES } from './lanes.ts';
import type { Layout } from './layout.ts';
import { divided } from './polylines.ts';
import type { ChartProps, ChartShip, ChartVoyage } from './props.ts';
import { mooring, pixelOf } from './spacing.ts';

export interface Pose {
  readonly ship: ChartShip;
  readonly pixel: Point;
  readonly westward: boolean;
  readonly underWay: boolean;
}

interface Glide {
  readonly voyage: ChartVoyage;
  readonly from: Dot;
  readonly line: readonly Point[];
  readonly start: number;
}

export interface Fleet {
  /** Takes note of new props. `still` skips the glide. */
  follow(props: Pick<ChartProps, 'ships' | 'voyage'>, time: number, still: boolean): void;
  posesAt(layout: Layout, ships: readonly ChartShip[], time: number): Pose[];
}

/** Remembers what the props do not say: which way each ship last headed, and how far a glide has got. */
export function createFleet(): Fleet {
  const westward = new Map<number, boolean>();
  let before: Pick<ChartProps, 'ships' | 'voyage'> | null = null;
  let glide: Glide | null = null;

  function follow(
    { ships, voyage }: Pick<ChartProps, 'ships' | 'voyage'>,
    time: number,
    still: boolean,
  ): void {
    if (before && voyage !== before.voyage) {
      glide = null;
      const first = voyage?.path[0];
      if (voyage && first !== undefined) {
        const left = before.ships.find(({ id }) => id === voyage.ship)?.at ?? first;
        const from = at(NEIGHBOURS, first).includes(left) && voyage.path.at(-1) !== left ? left : first;
        const line = lineThrough([from, ...voyage.path]);
        westward.set(voyage.ship, at(line, line.length - 1).x < at(line, 0).x);
        if (!still && voyage.milliseconds > 0) glide = { voyage, from, line, start: time };
      }
    }
    before = { ships, voyage };
  }

  function posesAt(layout: Layout, ships: readonly ChartShip[], time: number): Pose[] {
    if (glide && time >= glide.start + glide.voyage.milliseconds) glide = null;
    return ships.map((ship, index) => {
      const berth = at(layout.berths, index);
      const moored = { ship, pixel: berth, westward: westward.get(ship.id) ?? false, underWay: false };
      if (glide?.voyage.ship !== ship.id) return moored;
      const elapsed = clamp((time - glide.start) / glide.voyage.milliseconds, 0, 1);
      const share = (1 - Math.cos(elapsed * Math.PI)) / 2;
      const onLane = pixelOf(layout.view, at(divided(glide.line, share)[1], 0));
      const end = pixelOf(layout.view, at(PLACES, ship.at));
      // The ship leaves its old berth and takes up its new one gradually.
      const [leaving, arriving] = [(1 - share) ** 3, share ** 3];
      const x = onLane.x + (berth.x - end.x) * arriving;
      const y = onLane.y + (berth.y - end.y) * arriving - mooring(glide.from, layout.size) * leaving;
      return { ...moored, pixel: { x, y }, underWay: true };
    });
  }

  return { follow, posesAt };
}

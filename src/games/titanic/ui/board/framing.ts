import { clamp, type Framing, type Rectangle, type Size } from '../../../../ui/camera/view.ts';
import { type Place, STATIONS } from '../../data/liner.ts';
import { SQUARES } from '../../data/night.ts';
import { boxOfPlace, LENGTH, PIVOT, SCENE, seaLevel, surrounding } from './geometry.ts';

/** Below this many pixels to a unit, the letters on the pieces are hard to read. */
const READABLE_SCALE = 0.68;
/** The camera comes no closer than this by itself. */
export const PLAY_SCALE = 0.85;
const MARGIN = 14;
const BOATS_ABOVE = 34;

function withMargin(place: Place): Rectangle {
  const { x, y, width, height } = boxOfPlace(place);
  const station = STATIONS.includes(place);
  const [side, above] = station ? [MARGIN * 2, MARGIN + BOATS_ABOVE] : [MARGIN, MARGIN];
  return { x: x - side, y: y - above, width: width + 2 * side, height: height + above + MARGIN };
}

export interface Interest {
  /** The most important first. With none, the whole scene. */
  readonly places: readonly Place[];
  readonly sunk: boolean;
}

/** As much of the places as stays readable, always with the first. */
function rectangleFor({ places, sunk }: Interest, window: Size, covered: number): Rectangle {
  if (sunk)
    return {
      x: PIVOT.x - 110,
      y: seaLevel(SQUARES.sinking) - 110,
      width: LENGTH + 190 - PIVOT.x,
      height: 300,
    };
  if (places.length === 0) return SCENE;
  const boxes = places.map(withMargin);
  const [all, first] = [surrounding(boxes), surrounding(boxes.slice(0, 1))];
  const width = window.width / READABLE_SCALE;
  const height = Math.max(window.height - covered, window.height / 2) / READABLE_SCALE;
  const start = (from: number, length: number, kept: number, keptLength: number, seen: number): number =>
    length <= seen ? from : clamp(from + (length - seen) / 2, kept + keptLength - seen, kept);
  return {
    x: start(all.x, all.width, first.x, first.width, width),
    y: start(all.y, all.height, first.y, first.height, height),
    width: Math.min(all.width, width),
    height: Math.min(all.height, height),
  };
}

/** `covered` pixels at the bottom of the window are hidden under notes. */
export function framingFor(interest: Interest, window: Size, covered: number): [Rectangle, Framing] {
  const whole = Math.min(window.width / SCENE.width, window.height / SCENE.height);
  return [
    rectangleFor(interest, window, covered),
    {
      coveredBelow: covered,
      largestScale: Math.max(PLAY_SCALE, whole),
      tolerance: interest.places.length > 0 ? 0.8 : 1,
    },
  ];
}

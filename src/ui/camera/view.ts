export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Its point is the top left corner. */
export interface Rectangle extends Point, Size {}

/** The board's point at the centre of a window, the window's size, and pixels to one unit of the board. */
export interface View extends Point, Size {
  readonly scale: number;
}

export interface Limits {
  readonly bounds: Rectangle;
  /** The board repeats sideways, and a view's x runs on past the bounds without a jump. */
  readonly wraps: boolean;
  readonly largestScale: number;
}

export interface Framing {
  /** Pixels to leave free at each side (x), and above and below (y). */
  readonly padding?: Point;
  /** Pixels at the bottom of the window that do not count as in view. */
  readonly coveredBelow?: number;
  readonly largestScale?: number;
  /** Stays in view even if the rectangle does not fit. */
  readonly keep?: Point;
  /** From 0 to 1: a view that is at least this share of the best scale is good enough to be kept. */
  readonly tolerance?: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function span(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The copy of x, on a board that repeats every `period`, that is closest to `near`. */
export function nearestCopy(x: number, near: number, period: number): number {
  return x + Math.round((near - x) / period) * period;
}

export function toScreen(view: View, point: Point): Point {
  return {
    x: (point.x - view.x) * view.scale + view.width / 2,
    y: (point.y - view.y) * view.scale + view.height / 2,
  };
}

export function toBoard(view: View, pixel: Point): Point {
  return {
    x: (pixel.x - view.width / 2) / view.scale + view.x,
    y: (pixel.y - view.height / 2) / view.scale + view.y,
  };
}

/** Where a pixel of one view lies in another. */
export function carried(pixel: Point, from: View, to: View): Point {
  return toScreen(to, toBoard(from, pixel));
}

/** How many times larger one scale is than the other, whichever it is. */
export function stretch(one: number, other: number): number {
  return Math.max(one / other, other / one);
}

/** Fully zoomed out, the whole board shows; a wrapping one fills the width, so that nothing shows twice. */
function allowedScale(scale: number, size: Size, { bounds, wraps, largestScale }: Limits): number {
  const across = size.width / bounds.width;
  const smallest = wraps ? across : Math.min(across, size.height / bounds.height);
  return Math.max(smallest, Math.min(scale, largestScale));
}

/** The centre nearest to `centre` from which a window of `seen` units stays within a stretch. */
function within(centre: number, seen: number, start: number, length: number): number {
  return seen >= length ? start + length / 2 : clamp(centre, start + seen / 2, start + length - seen / 2);
}

export function limited(view: View, limits: Limits): View {
  const { bounds, wraps } = limits;
  const scale = allowedScale(view.scale, view, limits);
  return {
    ...view,
    scale,
    x: wraps ? view.x : within(view.x, view.width / scale, bounds.x, bounds.width),
    y: within(view.y, view.height / scale, bounds.y, bounds.height),
  };
}

/** Zooms by `factor`, and carries what lay under the pixel `from` to the pixel `to`. */
export function dragged(view: View, from: Point, to: Point, factor: number, limits: Limits): View {
  const held = toBoard(view, from);
  const scale = allowedScale(view.scale * factor, view, limits);
  const x = held.x - (to.x - view.width / 2) / scale;
  const y = held.y - (to.y - view.height / 2) / scale;
  return limited({ ...view, x, y, scale }, limits);
}

/** The view that shows a rectangle, reached from `view` the short way. */
export function framed(view: View, rectangle: Rectangle, framing: Framing, limits: Limits): View {
  const { padding = { x: 0, y: 0 }, largestScale = limits.largestScale, keep, tolerance = 1 } = framing;
  const width = Math.max(view.width - 2 * padding.x, view.width / 2);
  const covered = Math.min(framing.coveredBelow ?? 0, view.height / 2);
  const height = Math.max(view.height - covered - 2 * padding.y, (view.height - covered) / 2);
  const fit = Math.min(width / rectangle.width, height / rectangle.height, largestScale);
  const best = allowedScale(fit, view, limits);
  const scale = view.scale <= best && view.scale >= best * tolerance ? view.scale : best;
  const middle = { x: rectangle.x + rectangle.width / 2, y: rectangle.y + rectangle.height / 2 };
  const kept = keep ?? middle;
  const x = clamp(middle.x, kept.x - width / 2 / scale, kept.x + width / 2 / scale);
  const y = clamp(middle.y, kept.y - height / 2 / scale, kept.y + height / 2 / scale) + covered / 2 / scale;
  return limited(
    { ...view, scale, y, x: limits.wraps ? nearestCopy(x, view.x, limits.bounds.width) : x },
    // The board's own bottom edge must be able to rise above the cover.
    { ...limits, bounds: { ...limits.bounds, height: limits.bounds.height + covered / scale } },
  );
}

/** Part of the way through a flight. The window's edges move evenly, so what both ends show never leaves it. */
export function partWay(from: View, to: View, share: number): View {
  return { ...to, ...between(from, to, share), scale: 1 / ((1 - share) / from.scale + share / to.scale) };
}

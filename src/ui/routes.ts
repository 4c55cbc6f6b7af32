import { type ReadonlySignal, signal } from '@preact/signals';
import { setRunningTimeout } from '../storage/timeout.ts';

/** The parts of the address's fragment: `#/game/4f2a` is `['game', '4f2a']`, and home is empty. */
export type Route = readonly string[];

interface Entry {
  /** How many entries of ours lie below this one. */
  readonly depth: number;
  /** How many sheets are open in it. */
  readonly sheets: number;
}

/** Chromium and Firefox keep 50 entries, and would drop home from under ours. */
const DEEPEST = 30;
/** Going past the first entry does nothing, and no event says so. */
const TRAVEL_MILLISECONDS = 2000;

function readRoute(): Route {
  return location.hash
    .slice(1)
    .split(/\/|%2F/i)
    .filter(Boolean);
}

export function addressOf(target: Route): string {
  return `#/${target.join('/')}`;
}

const current = signal<Route>([]);

export const route: ReadonlySignal<Route> = current;

/** What Back closes, innermost last. Each has a history entry of its own. */
const layers: (() => void)[] = [];
let entry: Entry = { depth: 0, sheets: 0 };
/** The history moves asynchronously, so changes wait in line for it. */
const waiting: (() => void)[] = [];
/** While the history moves, this stops the wait for it. */
let travelling: (() => void) | null = null;

function inTurn(change: () => void): void {
  if (travelling) waiting.push(change);
  else change();
}

function travel(steps: number): void {
  if (steps === 0) return;
  travelling = setRunningTimeout(() => {
    // The entries that we counted on are gone, so this one is the first.
    write('replaceState', { depth: 0, sheets: 0 }, current.value);
    arrive();
  }, TRAVEL_MILLISECONDS);
  history.go(-steps);
}

function write(method: 'pushState' | 'replaceState', next: Entry, target: Route): void {
  entry = next;
  history[method](next, '', addressOf(target));
}

function show(target: Route): void {
  if (addressOf(target) !== addressOf(current.value)) current.value = target;
}

function closeLayersAbove(count: number): void {
  for (const close of layers.splice(count).reverse()) close();
}

function dropSheetEntries(): void {
  inTurn(() => travel(Math.max(0, entry.sheets - layers.length)));
}

/** Leaves only home below the present screen. */
function shortenHistory(): void {
  const here = current.value;
  waiting.unshift(() => write('replaceState', entry, here));
  travel(entry.depth - 1);
}

/** Opens a screen. With `replace`, Back skips the one being left. */
export function navigate(target: Route, { replace = false } = {}): void {
  closeLayersAbove(0);
  dropSheetEntries();
  inTurn(() => entry.depth >= DEEPEST && shortenHistory());
  inTurn(() => {
    const depth = entry.depth + (replace ? 0 : 1);
    write(replace ? 'replaceState' : 'pushState', { depth, sheets: 0 }, target);
    show(target);
  });
}

export function goHome(): void {
  closeLayersAbove(0);
  inTurn(() => travel(entry.depth));
  inTurn(() => {
    write('replaceState', { depth: 0, sheets: 0 }, []);
    show([]);
  });
}

export function goBack(): void {
  inTurn(() => {
    if (entry.depth === 0) return goHome();
    const from = addressOf(current.value);
    waiting.unshift(() => entry.depth === 0 && addressOf(current.value) === from && goHome());
    travel(1);
  });
}

/** Lets the system's Back close a sheet. Call the result when the sheet closes any other way. */
export function closeOnBack(close: () => void): () => void {
  inTurn(() => {
    layers.push(close);
    write('pushState', { depth: entry.depth + 1, sheets: layers.length }, current.value);
  });
  return () =>
    inTurn(() => {
      if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
      dropSheetEntries();
    });
}

function arrive(): void {
  const ours = travelling;
  travelling?.();
  travelling = null;
  // An entry without our state is the home screen as launched, or an address that was typed or followed.
  const arrived = readRoute();
  if (history.state === null)
    write('replaceState', { depth: arrived.length > 0 ? entry.depth + 1 : 0, sheets: 0 }, arrived);
  entry = history.state;
  if (!ours) closeLayersAbove(entry.sheets);
  show(arrived);
  while (!travelling && waiting.length > 0) waiting.shift()?.();
  dropSheetEntries();
}

export function startRouting(): void {
  current.value = readRoute();
  entry = history.state ?? entry;
  addEventListener('popstate', arrive);
  // A launch straight into a screen gets home below it, so that Back does not close the app.
  if (history.state === null && current.value.length > 0) {
    write('replaceState', entry, []);
    write('pushState', { depth: 1, sheets: 0 }, current.value);
  }
  dropSheetEntries();
}

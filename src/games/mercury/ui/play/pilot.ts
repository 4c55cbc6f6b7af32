import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { at } from '../../../../engine/lists.ts';
import { feedback } from '../../../../ui/game/feedback.ts';
import { createPacer, type Pacer } from '../../../../ui/game/pacer.ts';
import { signed } from '../../../../ui/language/numbers.ts';
import { settings } from '../../../../ui/settings.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { hasTradeOff } from '../../bots/helm.ts';
import type { Memory } from '../../bots/index.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isSolo } from '../../rules/setup.ts';
import { activeShips } from '../../rules/state.ts';
import type { ChartProps } from '../chart/props.ts';
import { think } from '../think.ts';
import type { Bridge } from './bridge.ts';
import { mayStay, portFor, type StageOf } from './stage.ts';

/** Milliseconds. A move takes longer the further it goes, up to 300. */
const GLIDE_START = 120;
const GLIDE_PER_DOT = 30;
const STILL_MOVE = 40;
const READING_PAUSE = 300;

/** Plays everything that needs no decision: throws, steering, missed turns and computer captains. */
export interface Pilot {
  readonly pacer: Pacer;
  readonly voyage: ReadonlySignal<ChartProps['voyage']>;
  readonly flourish: ReadonlySignal<ChartProps['flourish']>;
  /** Throws and moves until something needs a decision. */
  sail(): void;
  /** Plays a person's decision, if any, and whatever follows it up to their next throw. */
  carryOn(action?: Action): void;
  /** An unexpected failure, for the screen to throw. */
  readonly failure: ReadonlySignal<unknown>;
}

export function createPilot(bridge: Bridge, onStop: (events: readonly GameEvent[]) => void): Pilot {
  const { setup, view, stage, plans } = bridge;
  const pacer = createPacer();
  const voyage = signal<ChartProps['voyage']>(null);
  const flourish = signal<ChartProps['flourish']>(null);
  const failure = signal<unknown>(null);
  const memories: (Memory | null)[] = [];
  const people = setup.seats.filter((seat) => seat.captain === null).length;
  let happened: GameEvent[] = [];

  function oneThrowATap(): boolean {
    const { throws } = settings.peek();
    return throws === 'auto' ? people > 1 : throws === 'one';
  }

  async function glide(ship: number, path: readonly number[]): Promise<void> {
    const still = reducedMotion.peek() || pacer.interrupted();
    const milliseconds = still ? STILL_MOVE : GLIDE_START + GLIDE_PER_DOT * (path.length - 1);
    voyage.value = { ship, path, milliseconds };
    await pacer.pause(milliseconds);
    voyage.value = null;
  }

  async function perform(action: Action): Promise<void> {
    const byPerson = stage.peek().kind !== 'computer';
    let gliding: Promise<void> | undefined;
    // One batch, so that the ship is never drawn at its landing before it has sailed there.
    const events = batch(() => {
      const played = bridge.act(action);
      for (const event of played ?? []) if (event.type === 'sailed') gliding = glide(event.ship, event.path);
      return played;
    });
    if (!events) throw new Error(`The screen played a refused action: ${action.type}`);
    happened.push(...events);
    if (gliding) await gliding;
    const deliveries = events.flatMap((event) => (event.type === 'delivered' ? [event.certificate] : []));
    const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
    if (deliveries[0]) {
      flourish.value = {
        dot: deliveries[0].to,
        text: signed(deliveries.reduce((total, { pay }) => total + pay, 0)),
      };
    }
    if (byPerson) {
      const cue = has('delivered')
        ? 'success'
        : has('surprise')
          ? 'trouble'
          : has('loaded')
            ? 'load'
            : has('thrown') && 'die';
      if (cue) feedback(cue);
    }
    const worthReading = has('surprise') || (has('missed') && !has('thrown')) || has('ended');
    if (worthReading) await pacer.pause(reducedMotion.peek() ? STILL_MOVE : READING_PAUSE);
  }

  async function playCaptain({ level }: StageOf<'computer'>): Promise<void> {
    const seen = view.peek();
    const { seat } = seen.turn;
    const { action, memory } = await think('decide', { view: seen, level, memory: memories[seat] ?? null });
    if (pacer.disposed() || view.peek() !== seen) return;
    memories[seat] = memory;
    await perform(action);
  }

  /** False if every ship stayed or missed the move, so that there is no voyage to go on with. */
  function throwDice(): Promise<boolean> {
    for (const ship of activeShips(view.peek())) {
      const staying = portFor(view.peek(), ship, plans.peek()) === ship.at && mayStay(view.peek(), ship);
      if (staying) bridge.act({ type: 'stay', ship: ship.id });
    }
    return perform({ type: 'throw' }).then(
      () => happened.findLast(({ type }) => type === 'thrown' || type === 'turn')?.type === 'thrown',
    );
  }

  function mustAsk({ options }: StageOf<'landing'>): boolean {
    const [first, second = first] = view.peek().turn.dice;
    if (bridge.note('byHand').peek() === true || (first !== second && oneThrowATap())) return true;
    return hasTradeOff(setup, options) || at(options, 0).effect.sinks;
  }

  async function playOn(throws: number, first?: Action): Promise<void> {
    let throwsLeft = throws;
    if (first) await perform(first);
    while (!pacer.disposed()) {
      const now = stage.peek();
      if (now.kind === 'computer') await playCaptain(now);
      else if (now.kind === 'pass') await perform(now.action);
      else if (now.kind === 'landing' && !mustAsk(now)) {
        await perform({ type: 'move', ship: now.ship.id, die: now.die, to: at(now.options, 0).landing.to });
      } else if (now.kind === 'course' && now.ready && throwsLeft > 0 && !pacer.interrupted()) {
        throwsLeft = (await throwDice()) ? throwsLeft - 1 : 0;
      } else return;
    }
  }

  function run(throws: number, first?: Action): void {
    const { seat } = view.peek().turn;
    pacer.run(async () => {
      happened = [];
      await playOn(throws, first).catch((error) => {
        failure.value = error;
      });
      if (pacer.disposed() || happened.length === 0) return;
      const now = stage.peek();
      const handedOver = view.peek().turn.seat !== seat;
      // The main button is live again with another meaning, or for another person.
      const surprising =
        now.kind === 'landing' || (now.kind === 'course' && now.ready && (throws > 1 || handedOver));
      if (surprising || pacer.interrupted()) pacer.guard();
      if (handedOver && people > 1) feedback('turn');
      onStop(happened);
    });
  }

  const throwsPerTap = (): number => (oneThrowATap() ? 1 : Number.POSITIVE_INFINITY);

  return {
    pacer,
    voyage,
    flourish,
    failure,
    sail() {
      if (isSolo(setup)) bridge.recent.value = [];
      run(throwsPerTap());
    },
    carryOn(action) {
      // A landing that interrupted a voyage lets it go on; any other decision waits for Sail.
      const underWay = action?.type === 'move' && !oneThrowATap();
      run(underWay ? throwsPerTap() : 0, action);
    },
  };
}

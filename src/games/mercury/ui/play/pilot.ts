import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { at, sum } from '../../../../engine/lists.ts';
import { feedback } from '../../../../ui/game/feedback.ts';
import { createPacer, type Pacer } from '../../../../ui/game/pacer.ts';
import { signed } from '../../../../ui/language/numbers.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { hasTradeOff } from '../../bots/helm.ts';
import type { Memory } from '../../bots/index.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import { activeShips } from '../../rules/state.ts';
import type { ChartProps } from '../chart/props.ts';
import { throwsSetting } from '../settings.ts';
import { think } from '../think.ts';
import type { Bridge } from './bridge.ts';
import { mayStay, portFor, type StageOf } from './stage.ts';

/** Milliseconds. A move takes longer the further it goes, up to 300. */
const GLIDE_START = 120;
const GLIDE_PER_DOT = 30;
const STILL_MOVE = 40;
const READING_PAUSE = 300;

/** The first that fits is felt and heard. */
const CUES = [
  ['delivered', 'success'],
  ['surprise', 'trouble'],
  ['loaded', 'load'],
  ['thrown', 'die'],
] as const;

function has(events: readonly GameEvent[], type: GameEvent['type']): boolean {
  return events.some((event) => event.type === type);
}

/** Plays everything that needs no decision: throws, steering, missed turns and computer captains. */
export interface Pilot {
  readonly pacer: Pacer;
  readonly voyage: ReadonlySignal<ChartProps['voyage']>;
  readonly flourish: ReadonlySignal<ChartProps['flourish']>;
  /** Throws and moves until something needs a decision. */
  sail(): void;
  /** Whether a person's ship will throw again by herself. */
  sailsOn(): boolean;
  /** Plays a person's decision, if any, and whatever follows it up to their next throw. */
  carryOn(action?: Action): void;
  /** An unexpected failure, for the screen to throw. */
  readonly failure: ReadonlySignal<unknown>;
}

/** Computer captains wait while `paused`. */
export function createPilot(
  bridge: Bridge,
  paused: () => boolean,
  onStop: (events: readonly GameEvent[]) => void,
): Pilot {
  const { setup, view, stage, plans } = bridge;
  const pacer = createPacer();
  const voyage = signal<ChartProps['voyage']>(null);
  const flourish = signal<ChartProps['flourish']>(null);
  const failure = signal<unknown>(null);
  const memories: (Memory | null)[] = [];
  const people = setup.seats.filter((seat) => seat.captain === null).length;
  let happened: GameEvent[] = [];
  let throwsLeft = 0;

  function oneThrowATap(): boolean {
    const throws = throwsSetting.chosen.peek();
    return throws === 'auto' ? people > 1 : throws === 'one';
  }

  /** Plays an action at once. A ship that it moves starts gliding in the same batch, so she never jumps. */
  function play(action: Action): readonly GameEvent[] {
    return batch(() => {
      const events = bridge.act(action);
      if (!events) throw new Error(`The screen played a refused action: ${action.type}`);
      happened.push(...events);
      const sailed = events.find((event) => event.type === 'sailed');
      if (sailed) {
        const still = reducedMotion.peek() || pacer.interrupted();
        const milliseconds = still ? STILL_MOVE : GLIDE_START + GLIDE_PER_DOT * (sailed.path.length - 1);
        voyage.value = { ...sailed, milliseconds };
      }
      return events;
    });
  }

  function celebrate(events: readonly GameEvent[], byPerson: boolean): void {
    const delivered = events.flatMap((event) => (event.type === 'delivered' ? [event.certificate] : []));
    if (delivered[0])
      flourish.value = { dot: delivered[0].to, text: signed(sum(delivered.map(({ pay }) => pay))) };
    const cue = CUES.find(([type]) => has(events, type));
    if (cue && byPerson) feedback(cue[1]);
  }

  async function perform(action: Action, byPerson = true): Promise<void> {
    const events = play(action);
    const gliding = voyage.peek();
    if (gliding) await pacer.pause(gliding.milliseconds);
    voyage.value = null;
    celebrate(events, byPerson);
    const worthReading =
      has(events, 'surprise') || has(events, 'ended') || (has(events, 'missed') && !has(events, 'thrown'));
    if (worthReading) await pacer.pause(reducedMotion.peek() ? STILL_MOVE : READING_PAUSE);
  }

  async function playCaptain({ level }: StageOf<'computer'>): Promise<void> {
    const seen = view.peek();
    const { seat } = seen.turn;
    const { action, memory } = await think('decide', { view: seen, level, memory: memories[seat] ?? null });
    if (pacer.disposed() || view.peek() !== seen) return;
    memories[seat] = memory;
    const planned = plans.peek();
    await perform(action, false);
    // He has taken the cargo that a person was sailing for, who must be asked again.
    if (plans.peek() !== planned) throwsLeft = 0;
  }

  function mustAsk({ options }: StageOf<'landing'>): boolean {
    const [first, second = first] = view.peek().turn.dice;
    const wanted = ['byHand', 'askOnce'].some((name) => bridge.note(name).peek() === true);
    if (wanted || (first !== second && oneThrowATap())) return true;
    return hasTradeOff(setup, options) || at(options, 0).effect.sinks;
  }

  /** The throw, with the move that follows it, so that no frame shows the one without the other. */
  function throwDice(): Promise<void> {
    for (const ship of activeShips(view.peek())) {
      const staying = portFor(view.peek(), ship, plans.peek()) === ship.at && mayStay(view.peek(), ship);
      if (staying) play({ type: 'stay', ship: ship.id });
    }
    const events = play({ type: 'throw' });
    // With every ship lying in port there is no voyage to go on with.
    throwsLeft = has(events, 'thrown') ? throwsLeft - 1 : 0;
    celebrate(events, true);
    return nextStep()?.() ?? Promise.resolve();
  }

  /** What plays by itself next, or null where a person must decide. */
  function nextStep(): (() => Promise<void>) | null {
    const now = stage.peek();
    if (now.kind === 'computer') return paused() ? null : () => playCaptain(now);
    if (now.kind === 'pass') return () => perform(now.action);
    if (now.kind === 'course' && now.ready && throwsLeft > 0) return throwDice;
    if (now.kind !== 'landing' || mustAsk(now)) return null;
    return () =>
      perform({ type: 'move', ship: now.ship.id, die: now.die, to: at(now.options, 0).landing.to });
  }

  async function playOn(first: () => Promise<void>): Promise<void> {
    for (let step: typeof first | null = first; step && !pacer.disposed(); step = nextStep()) {
      await step();
      if (pacer.interrupted()) throwsLeft = 0;
    }
  }

  function stop(seat: number, wasSailing: boolean): void {
    if (pacer.disposed() || happened.length === 0) return;
    const now = stage.peek();
    const handedOver = view.peek().turn.seat !== seat;
    // A button is live again under the thumb, with another meaning or for another person.
    const sailAgain = now.kind === 'course' && now.ready && (wasSailing || handedOver);
    const loadAgain = now.kind === 'load' && (handedOver || has(happened, 'loaded'));
    if (now.kind === 'landing' || sailAgain || loadAgain) pacer.guard();
    if (handedOver && people > 1) feedback('turn');
    onStop(happened);
  }

  function run(throws: number, action?: Action): void {
    if (pacer.running.peek() || (action && !bridge.allows(action))) return;
    const { seat } = view.peek().turn;
    happened = [];
    throwsLeft = throws;
    // A decision that moves nothing is answered at once, without the dock showing a voyage in between.
    if (action && action.type !== 'move') celebrate(play(action), true);
    const first = action?.type === 'move' ? () => perform(action) : nextStep();
    if (!first) {
      stop(seat, false);
      return;
    }
    pacer.run(async () => {
      await playOn(first).catch((error) => {
        failure.value = error;
      });
      stop(seat, throws > 1 || pacer.interrupted());
    });
  }

  const throwsPerTap = (): number => (oneThrowATap() ? 1 : Number.POSITIVE_INFINITY);

  return {
    pacer,
    voyage,
    flourish,
    failure,
    sailsOn: () => throwsLeft > 0,
    sail() {
      if (people === 1) bridge.recent.value = [];
      run(throwsPerTap());
    },
    carryOn(action) {
      // A landing that interrupted a voyage lets it go on; any other decision waits for Sail.
      const underWay = action?.type === 'move' && !oneThrowATap();
      run(underWay ? throwsPerTap() : 0, action);
    },
  };
}

import { batch, type Signal, signal } from '@preact/signals';
import { feedback } from '../../../../ui/game/feedback.ts';
import { createPacer, type Pacer } from '../../../../ui/game/pacer.ts';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import { reducedMotion } from '../../../../ui/theme.ts';
import { SQUARES } from '../../data/night.ts';
import type { Action } from '../../rules/actions.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Titanic } from '../../rules/titanic.ts';
import type { View } from '../../rules/view.ts';
import { describeRefusal } from '../texts/play.ts';
import { think } from '../think.ts';
import { stopsForPeople } from './questions.ts';

const TURN_MILLISECONDS = 300;
const STILL_TURN_MILLISECONDS = 90;
/** A die that decides a seat or a life is left in sight a little longer. */
const DIE_MILLISECONDS = 350;
/** The last turns have no choices in them, and are not hurried. */
const WATER_TURN_MILLISECONDS = 1300;

/** The game as the screen shows it, and the loop that plays it on. */
export interface Playing {
  readonly pacer: Pacer;
  /** The last action's events, for the board. */
  readonly latest: Signal<readonly GameEvent[]>;
  /** All events since the main button was last pressed. */
  readonly news: Signal<readonly GameEvent[]>;
  /** No order has been given since the news came. */
  readonly untouched: Signal<boolean>;
  act(actions: readonly Action[]): void;
  /** T38. With `pressed`, the present stop has been seen and one turn is played whatever it is. */
  playOn(pressed: boolean): void;
  /** Lets the computer give its orders, as when the game opens. */
  wake(): void;
}

function cueFor(events: readonly GameEvent[]): void {
  const has = (type: GameEvent['type']): boolean => events.some((event) => event.type === type);
  if (has('gone')) feedback('water');
  else if (has('saved')) feedback('success');
  else if (has('seated')) feedback('load');
  else if (has('boarding')) feedback('die');
}

function timeToSee(view: View, events: readonly GameEvent[]): number {
  if (reducedMotion.peek()) return STILL_TURN_MILLISECONDS;
  if (view.turn >= SQUARES.sinking) return WATER_TURN_MILLISECONDS;
  const weighty = events.some(({ type }) => type === 'boarding' || type === 'gone' || type === 'square');
  return TURN_MILLISECONDS + (weighty ? DIE_MILLISECONDS : 0);
}

export function createPlaying(session: Session<Titanic>): Playing {
  const pacer = createPacer();
  const { match, view } = session;
  const latest = signal<readonly GameEvent[]>([]);
  const news = signal<readonly GameEvent[]>([]);
  const untouched = signal(false);
  const hasPartner = match.peek().setup.roles.includes(null);
  const pause = (): Promise<void> => pacer.pause(timeToSee(view.peek(), latest.peek()));

  function act(actions: readonly Action[]): void {
    batch(() => {
      const events = actions.flatMap((action) => {
        const played = session.act(action);
        if (!played.ok) sayWhyNot(describeRefusal(played.reason));
        return played.ok ? played.events : [];
      });
      untouched.value = events.length > 0 || pacer.running.peek();
      if (events.length === 0) return;
      latest.value = events;
      news.value = [...news.value, ...events];
      cueFor(events);
    });
  }

  async function letPartnerAct(): Promise<void> {
    while (!view.peek().over) {
      const asked = view.peek();
      const actions = await think('decide', { view: asked });
      if (pacer.disposed() || actions.length === 0) return;
      act(actions);
      if (!asked.choice) return;
      await pause();
    }
  }

  function playOn(pressed: boolean): void {
    pacer.run(async () => {
      for (let seen = pressed; ; seen = false) {
        if (!seen) await pause();
        if (hasPartner) await letPartnerAct();
        const now = view.peek();
        if (pacer.disposed() || now.over || now.choice) break;
        if (!seen && (pacer.interrupted() || stopsForPeople(now).length > 0)) break;
        act([{ type: 'play' }]);
      }
      pacer.guard();
    });
  }

  function wake(): void {
    if (hasPartner) pacer.run(letPartnerAct);
  }

  return { pacer, latest, news, untouched, act, playOn, wake };
}

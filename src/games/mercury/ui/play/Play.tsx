import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { isOneOf } from '../../../../engine/unchecked.ts';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import { GameLayout } from '../../../../ui/game/GameLayout.tsx';
import { usePracticeGate } from '../../../../ui/game/practice.tsx';
import { useWakeLock } from '../../../../ui/game/wake-lock.ts';
import { announce } from '../../../../ui/kit/messages.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { ColoursDiffer } from '../dock/CargoText.tsx';
import { Dock } from '../dock/Dock.tsx';
import { TourNote } from '../dock/Overview.tsx';
import { questionOf } from '../dock/question.ts';
import { Result } from '../result/Result.tsx';
import { Logbook } from '../sheets/Books.tsx';
import { describeShip } from '../sheets/CargoSheet.tsx';
import { Sheets } from '../sheets/Sheets.tsx';
import { describeEvent } from '../texts/events.ts';
import { names } from '../texts/names.ts';
import { type Bridge, createBridge } from './bridge.ts';
import type { Controls } from './controls.ts';
import { isNotable } from './digest.ts';
import { queueEarlierTour } from './earlier-tour.ts';
import { Guide } from './Guide.tsx';
import { useGhost } from './ghost.ts';
import { News } from './News.tsx';
import { createPanels } from './panels.ts';
import { createPilot } from './pilot.ts';
import './play.css';
import { Sea } from './Sea.tsx';
import { Status } from './Status.tsx';
import { warmUp } from './warm-up.tsx';

/** A screen reader hears one summary a stop. The logbook has the rest. */
const EVENTS_ANNOUNCED = 6;

function announceStop(bridge: Bridge, events: readonly GameEvent[]): void {
  const lastMove = events.findLast(({ type }) => type === 'sailed');
  const told = events.filter((event) => event === lastMove || isNotable(event)).slice(-EVENTS_ANNOUNCED);
  announce([...told.map((event) => describeEvent(bridge.setup, event)), questionOf(bridge, true)].join(' '));
}

function Notes({ controls }: { controls: Controls }): JSX.Element {
  const { bridge, panels } = controls;
  if (panels.overview.value) return <TourNote controls={controls} />;
  const guided = isOneOf(bridge.note('guide').value, [0, 1]) && !bridge.hint.value;
  return guided ? <Guide controls={controls} /> : <News controls={controls} />;
}

function Position({ controls: { bridge } }: { controls: Controls }): JSX.Element {
  return <p class="unseen">{describeShip(bridge.stage.value.ship)}</p>;
}

/** The screen stays on while the computer plays. */
function WakeLock({ controls: { pilot } }: { controls: Controls }): null {
  useWakeLock(pilot.pacer.running.value);
  return null;
}

function Voyage({ controls }: { controls: Controls }): JSX.Element {
  const { bridge, pilot } = controls;
  const ghost = useGhost(bridge);
  const covered = useSignal(0);
  const gate = usePracticeGate(bridge.session);
  return (
    <ColoursDiffer value={bridge.setup.colours.length > 1}>
      <GameLayout
        session={bridge.session}
        title={names.value.game}
        busy={pilot.pacer.busy}
        log={<Logbook controls={controls} />}
        status={<Status controls={controls} ghost={ghost} />}
        board={
          // biome-ignore lint/a11y: the main button does the same from a keyboard
          <div class="sea" onClick={() => pilot.pacer.running.peek() && pilot.pacer.interrupt()}>
            <Sea controls={controls} ghost={ghost} covered={covered} />
            <Position controls={controls} />
            <BoardNotes edge="bottom" height={covered}>
              <Notes controls={controls} />
            </BoardNotes>
          </div>
        }
      >
        <Dock controls={controls} gate={gate} />
      </GameLayout>
      <Sheets controls={controls} gate={gate} />
      <WakeLock controls={controls} />
      {gate.warning}
    </ColoursDiffer>
  );
}

export function Play({ session }: { session: Session<Mercury> }): JSX.Element {
  const controls = useMemo((): Controls => {
    const bridge = createBridge(session);
    const panels = createPanels();
    const paused = (): boolean => panels.sheet.peek() !== null;
    return { bridge, panels, pilot: createPilot(bridge, paused, (events) => announceStop(bridge, events)) };
  }, [session]);
  const { bridge, pilot, panels } = controls;
  const over = useComputed(() => session.view.value.ending !== null && !pilot.pacer.running.value);

  useLayoutEffect(() => {
    const earlier = bridge.note('tourOf').peek();
    // Without the earlier run this is still a good game.
    if (typeof earlier === 'string') queueEarlierTour(bridge, earlier).catch(() => {});
    // At the start, and whenever a sheet closes, whatever needs no person goes on.
    const stop = panels.sheet.subscribe((sheet) => {
      if (!sheet && ['computer', 'pass'].includes(bridge.stage.peek().kind)) pilot.carryOn();
    });
    return () => {
      stop();
      pilot.pacer.dispose();
    };
  }, [controls]);

  useLayoutEffect(() => warmUp(controls), [controls]);

  if (pilot.failure.value) throw pilot.failure.value;
  return over.value ? <Result session={session} /> : <Voyage controls={controls} />;
}

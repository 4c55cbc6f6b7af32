import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import type { PracticeGate } from '../../../../ui/game/practice.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Bar, Button } from '../../../../ui/kit/Button.tsx';
import { Die } from '../../../../ui/kit/Die.tsx';
import { announce, toast } from '../../../../ui/kit/messages.tsx';
import { type Controls, setDeclined, tourOfShip } from '../play/controls.ts';
import type { Stage } from '../play/stage.ts';
import { nextUndo } from '../play/undo.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import './dock.css';
import './tools.css';
import { Holds } from './Holds.tsx';
import { LandingCards } from './LandingCards.tsx';
import { LoadOffer } from './LoadOffer.tsx';
import { MainButton } from './MainButton.tsx';
import { Overview } from './Overview.tsx';
import { HarbourCards, PortCards, portsByName } from './PortCards.tsx';
import { questionOf } from './question.ts';
import { UnderWay } from './UnderWay.tsx';

interface DockProps {
  readonly controls: Controls;
  readonly gate: PracticeGate;
}

/** The small buttons beside the question. */
function Tools({ controls: { bridge, panels } }: { controls: Controls }): JSX.Element {
  const texts = dockTexts.value;
  const stage = bridge.stage.value;
  const { dice } = bridge.view.value.turn;
  const byHand = bridge.note('byHand').value === true;
  const otherDie = stage.kind === 'landing' ? dice.find((die) => die !== stage.die) : undefined;

  function swap(): void {
    bridge.attention.value = { ship: stage.ship.id, swapped: !bridge.attention.value.swapped };
    announce(questionOf(bridge, true));
  }

  function toggleByHand(): void {
    bridge.session.change({ notes: { byHand: !byHand } });
    toast(byHand ? texts.byHandOff : texts.byHandOn);
  }

  return (
    <div class="tools">
      {stage.kind === 'landing' &&
        (otherDie === undefined ? (
          <Die face={stage.die} thrown decorative />
        ) : (
          <Button class="swap" label={texts.swapDice} onPress={swap}>
            <Die face={stage.die} decorative />⇄<Die face={otherDie} decorative />
          </Button>
        ))}
      {bridge.setup.conditions.includes('broker') && (stage.kind === 'course' || stage.kind === 'load') && (
        <Button
          icon="search"
          label={names.value.conditions.broker}
          onPress={panels.opener({ kind: 'broker' })}
        />
      )}
      {(stage.kind === 'course' || stage.kind === 'landing') && (
        <Button icon="hand" label={texts.byHand} pressed={byHand} onPress={toggleByHand} />
      )}
    </div>
  );
}

export function Answers({ controls, stage }: { controls: Controls; stage: Stage }): JSX.Element | null {
  switch (stage.kind) {
    case 'place':
      return <HarbourCards controls={controls} ports={portsByName()} />;
    case 'divert':
      return <HarbourCards controls={controls} ports={stage.ports} />;
    case 'load':
      return <LoadOffer key={stage.certificate.id} controls={controls} stage={stage} />;
    case 'course':
      return <PortCards controls={controls} stage={stage} />;
    case 'landing':
      return <LandingCards controls={controls} stage={stage} />;
    default:
      return null;
  }
}

function Question({ controls }: { controls: Controls }): JSX.Element {
  return <Prompt aside={<Tools controls={controls} />}>{questionOf(controls.bridge)}</Prompt>;
}

function UndoButton({ controls: { bridge, pilot }, gate }: DockProps): JSX.Element {
  const texts = gameTexts.value;
  const kind = useComputed(() => nextUndo(bridge).kind).value;

  function undo(): void {
    const next = nextUndo(bridge);
    const cut = (length: number): void => {
      bridge.undoTo(length);
      announce(questionOf(bridge, true));
    };
    if (pilot.pacer.running.peek()) pilot.pacer.interrupt();
    else if (next.kind === 'leave') setDeclined(bridge, next.ship, []);
    else if (next.kind === 'free') cut(next.length);
    else if (next.kind === 'practice') gate.pass('undo', () => cut(next.length));
  }

  const refusal = kind === 'nothing' ? texts.nothingToUndo : kind === 'blocked' ? texts.undoBlocked : null;
  return <Button icon="undo" label={texts.undo} refusal={refusal} onPress={undo} />;
}

export function Dock({ controls, gate }: DockProps): JSX.Element {
  const { bridge, pilot, panels } = controls;
  const texts = dockTexts.value;
  const running = pilot.pacer.running.value;
  const overview = panels.overview.value && !running;

  /** Opening anything stops the voyage first. */
  const stopping = (open: () => void) => (): void => {
    if (pilot.pacer.running.peek()) pilot.pacer.interrupt();
    open();
  };
  function clearTour(): void {
    const ship = bridge.stage.peek().ship.id;
    const queue = tourOfShip(bridge);
    bridge.changePlan(ship, { course: null, queue: [] });
    if (queue.length > 1)
      toast(texts.tourCleared, {
        label: gameTexts.value.undo,
        run: () => bridge.changePlan(ship, { queue }),
      });
  }
  const toggleOverview = stopping(() => {
    panels.overview.value = !panels.overview.value;
  });

  return (
    <>
      {overview ? <Overview controls={controls} /> : <Holds controls={controls} />}
      {!overview && (running ? <UnderWay controls={controls} /> : <Question controls={controls} />)}
      {!overview && !running && <Answers controls={controls} stage={bridge.stage.value} />}
      <Bar>
        {overview ? (
          <Button icon="list" label={texts.cargoList} onPress={panels.opener({ kind: 'cargo' })} />
        ) : (
          <Button
            icon="menu"
            label={gameTexts.value.menu}
            onPress={stopping(panels.opener({ kind: 'menu' }))}
          />
        )}
        {overview ? (
          <Button icon="trash" label={texts.clearTour} onPress={clearTour} />
        ) : (
          <UndoButton controls={controls} gate={gate} />
        )}
        <Button icon="globe" label={texts.overview} pressed={overview} onPress={toggleOverview} />
        <MainButton controls={controls} />
      </Bar>
    </>
  );
}

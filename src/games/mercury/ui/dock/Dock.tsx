import type { JSX } from 'preact';
import { Prompt } from '../../../../ui/game/GameLayout.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Die } from '../../../../ui/kit/Die.tsx';
import { announce, toast } from '../../../../ui/kit/messages.tsx';
import type { Controls } from '../controls.ts';
import type { ShipQuestion } from '../driver/questions.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { describeQuestion } from '../wording.ts';
import './dock.css';
import './tools.css';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { PlannerDock } from '../planner/Planner.tsx';
import { Holds } from './Holds.tsx';
import { LandingCards } from './LandingCards.tsx';
import { LoadOffer } from './LoadOffer.tsx';
import { HarbourCards, PortCards } from './PortCards.tsx';
import { UnderWay } from './UnderWay.tsx';

interface Props {
  readonly controls: Controls;
  readonly question: ShipQuestion;
}

/** The small buttons beside the question. */
function Tools({ controls: { play, setup, opener }, question }: Props): JSX.Element {
  const texts = dockTexts.value;
  const { kind } = question;
  const { byHand: seats, swapped } = play.notes.value;
  const { seat } = question.ship;
  const byHand = seats.includes(seat);
  const otherDie =
    kind === 'landing' ? play.view.value.turn.dice.find((die) => die !== question.die) : undefined;

  function swap(): void {
    play.adjust({ ship: question.ship.id, swapped: !swapped });
    announce(describeQuestion(setup, play.question.peek(), true));
  }

  function toggleByHand(): void {
    play.adjust({ byHand: byHand ? seats.filter((other) => other !== seat) : [...seats, seat] });
    toast(byHand ? texts.byHandOff : texts.byHandOn);
  }

  return (
    <div class="tools">
      {kind === 'landing' &&
        (otherDie === undefined ? (
          <Die face={question.die} thrown decorative />
        ) : (
          <Button class="swap" label={texts.swapDice} onPress={swap}>
            <Die face={question.die} decorative />⇄<Die face={otherDie} decorative />
          </Button>
        ))}
      {setup.conditions.includes('broker') && kind !== 'place' && kind !== 'divert' && (
        <Button icon="search" label={names.value.conditions.broker} onPress={opener({ kind: 'broker' })} />
      )}
      {(kind === 'course' || kind === 'landing') && (
        <Button icon="hand" label={texts.byHand} pressed={byHand} onPress={toggleByHand} />
      )}
    </div>
  );
}

function Answers({ controls, question }: Props): JSX.Element {
  switch (question.kind) {
    case 'load':
      return <LoadOffer key={question.certificate.id} controls={controls} question={question} />;
    case 'pick':
      return (
        <Choices label={names.value.conditions.broker}>
          <Choice
            testId={null}
            title={dockTexts.value.backToPile}
            onChoose={controls.opener({ kind: 'broker' })}
          />
        </Choices>
      );
    case 'course':
      return <PortCards controls={controls} question={question} />;
    case 'landing':
      return <LandingCards controls={controls} question={question} />;
    default:
      return <HarbourCards controls={controls} question={question} />;
  }
}

/** The dock's rows above the bar. */
export function Dock({ controls }: { controls: Controls }): JSX.Element {
  const question = controls.play.question.value;
  if (question?.kind === 'plan') return <PlannerDock controls={controls} question={question} />;
  return (
    <>
      {question?.kind !== 'place' && <Holds controls={controls} />}
      {question ? (
        <>
          <Prompt aside={<Tools controls={controls} question={question} />}>
            {describeQuestion(controls.setup, question)}
          </Prompt>
          <Answers controls={controls} question={question} />
        </>
      ) : (
        <UnderWay controls={controls} />
      )}
    </>
  );
}

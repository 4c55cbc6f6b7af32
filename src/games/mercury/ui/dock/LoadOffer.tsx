import type { JSX } from 'preact';
import { Button } from '../../../../ui/kit/Button.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { chanceOnTime } from '../../bots/helm.ts';
import { distance } from '../../data/board.ts';
import { CARGO_PAINT } from '../chart/shapes.ts';
import type { Controls } from '../controls.ts';
import { crowdedOut, loadDecision } from '../driver/decisions.ts';
import type { QuestionOf } from '../driver/questions.ts';
import { percent } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { placeName } from '../texts/places.ts';
import { plannerTexts } from '../texts/planner.ts';
import { Mark } from './CargoText.tsx';

/** The certificate itself is the Load button. */
export function LoadOffer({
  controls: { play, setup },
  question,
}: {
  controls: Controls;
  question: QuestionOf<'load'>;
}): JSX.Element {
  const texts = dockTexts.value;
  const { ship, certificate } = question;
  const { colour, from, to, pay, term } = certificate;

  const crowded = crowdedOut(play.view.value, play.notes.value, question);
  const answer = (load: boolean) => (): void => play.decide(loadDecision(play.notes.peek(), question, load));

  return (
    <div class="load-offer">
      <Button onPress={answer(false)}>{texts.leave}</Button>
      <button type="button" class="certificate" data-testid="load" onClick={answer(true)}>
        <span class="spine" style={{ background: CARGO_PAINT[colour] }}>
          <Mark colour={colour} />
        </span>{' '}
        <span>
          <strong>{texts.load}</strong> <b>{names.value.to(to)}</b>{' '}
          <small>{joined(names.value.dots(distance(from, to)), number(pay))}</small>{' '}
          {crowded.length > 0 && (
            <small class="bad">
              {plannerTexts.value.crowds(crowded.slice(0, 2).map(placeName).join(', '))}
            </small>
          )}
          {setup.conditions.includes('dispatcher') && (
            <small>
              {joined(texts.term(term), texts.onTime(percent(chanceOnTime(setup, ship, certificate))))}
            </small>
          )}
        </span>
      </button>
    </div>
  );
}

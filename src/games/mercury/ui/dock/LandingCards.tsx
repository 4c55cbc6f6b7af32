import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { signed } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import type { LandingOption } from '../../bots/helm.ts';
import { distance, isPort } from '../../data/board.ts';
import type { Landing } from '../../rules/landings.ts';
import type { View } from '../../rules/view.ts';
import type { Controls } from '../controls.ts';
import type { QuestionOf } from '../driver/questions.ts';
import { landingFacts } from '../plan/landing-facts.ts';
import { chancesAfter, loadableAt, percent } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { laneOf, placeName } from '../texts/places.ts';
import { surpriseText } from '../texts/surprises.ts';
import { Offer } from './CargoText.tsx';

/** A plain dot goes by the end of its lane that the ship is heading for. */
function landingName({ to, path }: Landing): string {
  const lane = laneOf(to);
  if (!lane) return placeName(to);
  const forward = lane.indexOf(at(path, path.length - 2)) < lane.indexOf(to);
  return dockTexts.value.towards(at(lane, forward ? lane.length - 1 : 0));
}

function LandingFacts({
  view,
  question,
  option,
}: {
  view: View;
  question: QuestionOf<'landing'>;
  option: LandingOption;
}): JSX.Element {
  const texts = dockTexts.value;
  const { ship, port } = question;
  const { to } = option.landing;
  const { pay, fees, surprise } = landingFacts(view.setup, ship, option.landing);
  const paid = view.setup.variant === 'business';
  const extras = joined(
    fees > 0 && texts.fees(fees),
    ...chancesAfter(view, ship, port, option.effect).map((chance) => texts.onTime(percent(chance))),
  );
  return (
    <>
      {to === port ? <b class="good">{texts.arrives}</b> : texts.toGo(distance(to, port))}{' '}
      {pay > 0 && (
        <b class="good">
          · {texts.deliver} {paid && signed(pay)}{' '}
        </b>
      )}
      {surprise && (
        <span class={option.effect.sinks ? 'hazards bad' : 'hazards'}>
          <i>{surprise.number}</i> {surpriseText(surprise.number).title}:{' '}
          {surpriseText(surprise.number, surprise.unpaid).effect}{' '}
        </span>
      )}
      {isPort(to) && (
        <span class="on-offer">
          <Offer cards={loadableAt(view, ship, to)} paid={paid} />{' '}
        </span>
      )}
      {extras && <span>· {extras}</span>}
    </>
  );
}

/** Nearest the chosen port first. The one that the ship would steer for starts chosen. */
export function LandingCards({
  controls,
  question,
}: {
  controls: Controls;
  question: QuestionOf<'landing'>;
}): JSX.Element {
  const { play, opener } = controls;
  const chosen = play.chosen.value?.key;
  const nearness = ({ landing, effect }: LandingOption): number =>
    distance(landing.to, question.port) + (effect.sinks ? 100 : 0);
  return (
    <Choices label={dockTexts.value.landings} question={question}>
      {question.landings
        .toSorted((first, second) => nearness(first) - nearness(second))
        .map((option) => (
          <Choice
            key={option.landing.to}
            title={landingName(option.landing)}
            value={option.moves > 0 && `≈\u00a0${names.value.moves(Math.round(option.moves * 10) / 10)}`}
            chosen={option.landing.to === chosen}
            onChoose={() => play.choose(option.landing.to)}
            onExplain={opener({ kind: 'dot', dot: option.landing.to })}
          >
            <LandingFacts view={play.view.value} question={question} option={option} />
          </Choice>
        ))}
    </Choices>
  );
}

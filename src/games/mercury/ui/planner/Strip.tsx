import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { range } from '../../../../engine/lists.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { isPort, PORTS } from '../../data/board.ts';
import { HOLDS, NOWHERE, type Ship } from '../../rules/state.ts';
import type { Controls } from '../controls.ts';
import type { QuestionOf } from '../driver/questions.ts';
import { percent } from '../plan/port-facts.ts';
import type { Visit } from '../plan/tour.ts';
import { names } from '../texts/names.ts';
import { placeName, shortName } from '../texts/places.ts';
import { plannerTexts } from '../texts/planner.ts';
import { callNumber, describeVisit } from './describe-visit.ts';
import { regionOf } from './network.ts';

/** The call's work in a word or two. */
function brief({ delivered, loaded, spare, asks, fault }: Visit): string {
  const texts = plannerTexts.value.brief;
  const chances = delivered.map(({ onTime }) => percent(onTime));
  const risks = chances.some((chance) => chance < 100) ? ` (${chances.join('%, ')}%)` : '';
  return joined(
    delivered.length > 0 && `↓${delivered.length}${risks}`,
    loaded.length > 0 && texts.load,
    fault ? `⚠︎ ${texts[fault]}` : asks ? texts.asks : spare && loaded.length === 0 && texts.leave,
  );
}

interface CallProps {
  readonly play: Controls['play'];
  readonly ship: Ship;
  readonly visit: Visit;
  readonly index: number;
  readonly number: string;
  readonly selected: boolean;
}

function PlannedCall({ play, ship, visit, index, number, selected }: CallProps): JSX.Element {
  return (
    <button
      type="button"
      class={visit.fault ? 'call faulty' : 'call'}
      data-testid="plan-call"
      data-port={PORTS[visit.dot]?.id}
      aria-pressed={selected}
      aria-label={joined(
        `${number} ${placeName(visit.dot)}`,
        describeVisit(play.view.value, ship, visit),
        plannerTexts.value.aboard(visit.holds.map(({ certificate }) => names.value.to(certificate.to))),
      )}
      onClick={() => play.adjust({ selected: selected ? null : index, ship: ship.id })}
    >
      <span>
        <b>{`${number} ${shortName(visit.dot)}`}</b>
        {` ${brief(visit)}`}
      </span>
      <small>
        {range(HOLDS).map((hold) => {
          const to = visit.holds[hold]?.certificate.to;
          return (
            <i key={hold} class={to === undefined ? undefined : regionOf(to)}>
              {to !== undefined && shortName(to)}
            </i>
          );
        })}
      </small>
    </button>
  );
}

interface StripProps {
  readonly controls: Controls;
  readonly question: QuestionOf<'plan'>;
  readonly selected: Visit | undefined;
}

/** The plan's calls in order, each with the holds after it. A tap selects one for editing. */
export function Strip({ controls: { play }, question: { tour, ship }, selected }: StripProps): JSX.Element {
  const texts = plannerTexts.value;
  const view = play.view.value;
  const atSea = play.notes.value.selected === -1;
  const strip = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const shown = strip.current?.querySelector('[aria-pressed="true"]') ?? strip.current?.lastElementChild;
    shown?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [tour]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset loses its scroll position when it gains a child
    <div role="group" class="strip" ref={strip} aria-label={texts.calls}>
      {ship.at !== NOWHERE && !isPort(ship.at) && (
        <button
          type="button"
          class="call"
          aria-pressed={atSea}
          onClick={() => play.adjust({ selected: atSea ? null : -1, ship: ship.id })}
        >
          <b>{texts.atSea}</b>
        </button>
      )}
      {tour.visits.map((visit, index) => (
        <PlannedCall
          key={index}
          {...{ play, ship, visit, index }}
          number={callNumber(tour, index)}
          selected={visit === selected}
        />
      ))}
      {tour.visits.every(({ dot }) => dot === ship.at) && (
        <p>{view.placing ? texts.emptyAtStart : texts.empty}</p>
      )}
    </div>
  );
}

import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { openSheets } from '../../../../ui/kit/messages.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { closeOnBack } from '../../../../ui/routes.ts';
import { type Dot, isPort } from '../../data/board.ts';
import { NOWHERE } from '../../rules/state.ts';
import type { Controls } from '../controls.ts';
import { ShipSwitch } from '../dock/Holds.tsx';
import { editing } from '../driver/decisions.ts';
import type { QuestionOf } from '../driver/questions.ts';
import { MOST_CALLS } from '../plan/calls.ts';
import { type Edit, maySwitch, movesAdded, nextCalls, outsetBefore } from '../plan/edits.ts';
import { cargoLeft, type Visit } from '../plan/tour.ts';
import { dockTexts } from '../texts/dock.ts';
import { placeName } from '../texts/places.ts';
import { plannerTexts } from '../texts/planner.ts';
import { Diagram, type TileFacts } from './Diagram.tsx';
import { callNumber, costsOf, describeVisit } from './describe-visit.ts';
import { linksBetween } from './network.ts';
import './planner.css';
import { Strip } from './Strip.tsx';

/** More would turn the whole diagram red. */
const LEGS_DRAWN = 3;

const CLOSED = { planning: false, selected: null };

interface Props {
  readonly controls: Controls;
  readonly question: QuestionOf<'plan'>;
}

/** The place of the next new call: after the selected one, or else at the end. */
function insertionIndex({ controls, question }: Props): number {
  return Math.min(question.tour.visits.length, (controls.play.notes.value.selected ?? MOST_CALLS) + 1);
}

function edit({ controls: { play }, question }: Props, change: Edit): void {
  if (change.type === 'add' && question.tour.visits.length >= MOST_CALLS) return;
  play.decide(editing(play.view.peek(), play.notes.peek(), question, change));
}

/** The ports as they would be after the selected call, or after the last. */
function PlannedPorts({ controls, question }: Props): JSX.Element {
  const view = controls.play.view.value;
  const { tour, ship } = question;
  const index = insertionIndex({ controls, question });
  const outset = outsetBefore(tour, index);
  const { dot, holds } = outset;
  const bound = holds.map(({ certificate }) => certificate.to);
  const ports = [tour.start.dot, ...tour.visits.slice(0, index).map((one) => one.dot)]
    .filter(isPort)
    .slice(-LEGS_DRAWN - 1);
  const calls: string[][] = [];
  for (const [place, one] of tour.visits.entries())
    calls[one.dot] = [...(calls[one.dot] ?? []), callNumber(tour, place)];

  function facts(port: Dot): TileFacts {
    const cards = cargoLeft(view, ship, port, outset);
    const to = cards[0]?.certificate?.to ?? Number.NaN;
    const lit = to === dot ? 'there' : bound.includes(to) ? 'along' : null;
    return {
      cards,
      lit,
      due: bound.includes(port),
      chosen: port === dot,
      note: calls[port]?.slice(-3).join(' · '),
    };
  }

  return (
    <Diagram
      setup={controls.setup}
      facts={facts}
      route={ports.slice(1).flatMap((port, leg) => linksBetween(ports[leg] ?? port, port))}
      onPress={(port) => edit({ controls, question }, { type: 'add', index, port })}
      onExplain={(port) => controls.opener({ kind: 'dot', dot: port })()}
    />
  );
}

/** The chart stays underneath, so that it is there at once when the planner closes. */
export function PlannerBoard({
  controls,
  children,
}: {
  controls: Controls;
  children: JSX.Element;
}): JSX.Element {
  const question = controls.planner.value;
  return (
    <>
      <div class={question ? 'covered' : undefined}>{children}</div>
      {question && <PlannedPorts controls={controls} question={question} />}
    </>
  );
}

function CallTools(props: Props & { index: number; selected: Visit }): JSX.Element {
  const { controls, question, index, selected } = props;
  const texts = plannerTexts.value;
  const doing = (type: Exclude<Edit['type'], 'add'>) => (): void => edit(props, { type, index });
  const isLast = index === question.tour.visits.length - 1;
  return (
    <div class="call-tools">
      <Button
        icon="back"
        repeats
        label={texts.earlier}
        refusal={index === 0 ? texts.isFirst : null}
        onPress={doing('earlier')}
      />
      <Button
        icon="forward"
        repeats
        label={texts.later}
        refusal={isLast ? texts.isLast : null}
        onPress={doing('later')}
      />
      <Button
        class="fill"
        refusal={maySwitch(selected) ? null : texts.nothingToLoad}
        onPress={doing('switch')}
      >
        {selected.spare?.certificate
          ? selected.loaded.length > 0
            ? texts.loadBoth
            : dockTexts.value.load
          : dockTexts.value.leave}
      </Button>
      <Button icon="trash" label={texts.remove} onPress={doing('remove')} />
      <Button icon="check" label={texts.toEnd} onPress={() => controls.play.adjust({ selected: null })} />
    </div>
  );
}

function NextCalls(props: Props & { index: number }): JSX.Element {
  const { controls, question, index } = props;
  const texts = plannerTexts.value;
  const view = controls.play.view.value;
  const { useful, others } = nextCalls(view, question.tour, index);
  const othersFor = useSignal<unknown>(null);
  const all = othersFor.value === question;
  const starting = outsetBefore(question.tour, index).dot === NOWHERE;
  const visits = all ? [...useful, ...others] : useful;
  if (starting) visits.sort((first, second) => (placeName(first.dot) < placeName(second.dot) ? -1 : 1));
  const { length } = question.tour.visits;
  const cutFrom = index < length ? index : isPort(question.ship.at) ? 1 : 0;
  const showAll = (): void => {
    othersFor.value = question;
  };
  return (
    <Choices label={starting ? dockTexts.value.whereStart : texts.next} question={question}>
      {visits.map((one, row) => (
        <div key={row} class="next-call">
          <Choice
            title={placeName(one.dot)}
            value={
              !starting && (
                <>
                  +{number(movesAdded(view, question.tour, index, one))} <small>{costsOf(view, one)}</small>
                </>
              )
            }
            onChoose={() => edit(props, { type: 'add', index, port: one.dot })}
            onExplain={controls.opener({ kind: 'dot', dot: one.dot })}
          >
            {describeVisit(view, question.ship, one)}
          </Choice>
          {one.delivered.length > 0 && one.loaded.length > 0 && (
            <Button
              label={texts.deliverOnlyAt(one.dot)}
              onPress={() => edit(props, { type: 'add', index, port: one.dot, leaving: true })}
            >
              {texts.deliverOnly}
            </Button>
          )}
        </div>
      ))}
      {!all && <Choice testId={null} title={texts.otherPorts} onChoose={showAll} />}
      {cutFrom < length && (
        <Choice
          testId={null}
          title={index < length ? texts.cut : texts.clear}
          onChoose={() => edit(props, { type: 'cut', index: cutFrom })}
        />
      )}
    </Choices>
  );
}

/** The planner's rows in the dock: the strip of calls, the tools for a selected one, and the calls to add. */
export function PlannerDock(props: Props): JSX.Element {
  const { play } = props.controls;
  const index = insertionIndex(props);
  const selected = play.notes.value.selected === null ? undefined : props.question.tour.visits[index - 1];
  // Leaving from a sheet, as for the rules, closes every layer, but the planner is to be there on return.
  useLayoutEffect(() => closeOnBack(() => openSheets.peek() > 0 || play.adjust(CLOSED)), []);
  return (
    <>
      <div class="holds">
        <ShipSwitch controls={props.controls} />
        <Strip {...props} selected={selected} />
      </div>
      {selected && <CallTools {...props} index={index - 1} selected={selected} />}
      <NextCalls {...props} index={index} />
    </>
  );
}

export function PlanButton({
  controls: { play, planner, openPlanner },
}: {
  controls: Controls;
}): JSX.Element {
  const open = useComputed(() => planner.value !== null).value;
  const toggle = (): void => (open ? play.adjust(CLOSED) : openPlanner());
  return (
    <Button icon="route" testId="plan" label={plannerTexts.value.title} pressed={open} onPress={toggle} />
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { eventsOf } from '../../../../engine/match.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Row, Rows, Segmented } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { capitalised, joined } from '../../../../ui/language/phrases.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { isSolo, type Setup } from '../../rules/setup.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import type { Controls } from '../controls.ts';
import { cashCause, clauseOf, eventTexts } from '../texts/events.ts';
import { menuTexts } from '../texts/menu.ts';
import { seatName } from '../texts/names.ts';
import { TERM_TOPICS, termOf, termTexts } from '../texts/terms.ts';

const PAGE = 40;

interface BookProps {
  readonly session: Session<Mercury>;
  onClose(): void;
}

interface TurnEntry {
  readonly seat: number;
  readonly round: number;
  readonly events: GameEvent[];
}

function turnsOf(events: readonly GameEvent[]): TurnEntry[] {
  const turns: TurnEntry[] = [];
  for (const event of events) {
    if (event.type === 'turn') turns.push({ ...event, events: [] });
    else turns.at(-1)?.events.push(event);
  }
  return turns;
}

function when(setup: Setup, round: number): string {
  return isSolo(setup)
    ? `${menuTexts.value.move} ${round * setup.shipsEach}`
    : `${menuTexts.value.round} ${round}`;
}

/** Newest first, a page at a time. */
function Entries<Entry>({
  entries,
  row,
}: {
  entries: readonly Entry[];
  row(entry: Entry, index: number): JSX.Element;
}): JSX.Element {
  const shown = useSignal(PAGE);
  const texts = menuTexts.value;
  if (entries.length === 0) return <p class="muted">{texts.nothingYet}</p>;
  return (
    <>
      <Rows>{entries.slice(-shown.value).toReversed().map(row)}</Rows>
      {entries.length > shown.value && (
        <Button
          onPress={() => {
            shown.value += PAGE * 5;
          }}
        >
          {texts.earlier}
        </Button>
      )}
    </>
  );
}

/** Each turn leads to the terms for what happened in it. */
export function Logbook({ controls: { play, setup, explainer } }: { controls: Controls }): JSX.Element {
  return (
    <Entries
      entries={turnsOf(play.history.value.flat()).filter(({ events }) => events.length > 0)}
      row={({ seat, round, events }) => (
        <Row
          key={`${round} ${seat}`}
          picture={<ShipIcon colour={at(setup.seats, seat).colour} />}
          title={joined(when(setup, round), !isSolo(setup) && seatName(setup, seat))}
          detail={capitalised(
            events
              .map((event) => clauseOf(event, setup.variant))
              .filter(Boolean)
              .join('; '),
          )}
          onPress={explainer(...events.map(termOf))}
        />
      )}
    />
  );
}

/** Every change of a player's cash, with its cause and the balance after it. */
export function Ledger({ session, onClose }: BookProps): JSX.Element {
  const { setup, turn, players } = session.view.value;
  const texts = menuTexts.value;
  const seat = useSignal(turn.seat);
  const turns = useMemo(() => turnsOf(eventsOf(session.match.value).flat()), [session.match.value]);
  let balance = 0;
  const entries = turns.flatMap(({ round, events }) =>
    events.flatMap((event, index) => {
      if (event.type !== 'cash' || event.seat !== seat.value) return [];
      balance += event.amount;
      const cause = events[index - 1];
      return [{ round, event, balance, late: cause?.type === 'delivered' && !cause.counted }];
    }),
  );
  const seats = (
    <Segmented
      bare
      label={texts.player}
      value={seat.value}
      options={setup.seats.map(({ colour }, index) => [
        index,
        <>
          <ShipIcon colour={colour} />
          <span class="unseen">{seatName(setup, index)}</span>
        </>,
      ])}
      onChange={(index) => {
        seat.value = index;
      }}
    />
  );
  const owner = !isSolo(setup) && seatName(setup, seat.value);
  return (
    <Sheet
      title={joined(texts.ledger, owner, number(at(players, seat.value).cash))}
      onClose={onClose}
      bar={owner ? <div class="ledger-seats">{seats}</div> : undefined}
    >
      {entries.length === 0 && <p>{termTexts.value.business.join('. ')}</p>}
      <Entries
        entries={entries}
        row={({ round, event, balance: after, late }, index) => (
          <Row
            key={index}
            title={capitalised(cashCause(event)) + (late ? eventTexts.value.uncounted : '')}
            detail={joined(when(setup, round), `= ${number(after)}`)}
            value={<span class={event.amount > 0 ? 'good' : 'bad'}>{signed(event.amount)}</span>}
            onPress={() => navigate(['rules', 'mercury', TERM_TOPICS[termOf(event)]])}
          />
        )}
      />
    </Sheet>
  );
}

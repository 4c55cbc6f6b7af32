import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { rewind } from '../../../../engine/match.ts';
import { Explanation } from '../../../../ui/game/Explanation.tsx';
import { GameMenu } from '../../../../ui/game/GameMenu.tsx';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { COMPARTMENTS, PLACES } from '../../data/liner.ts';
import { cardsAt } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { nextLitTurn } from '../../rules/darkness.ts';
import type { GameEvent } from '../../rules/events.ts';
import { inWater } from '../../rules/sinking.ts';
import type { View } from '../../rules/view.ts';
import { exactPlaceName, listCards, names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { describeSetup } from '../texts/setup.ts';
import { thingTexts } from '../texts/things.ts';
import { describeDoing } from './describe-option.ts';
import { type Asking, describeBoat, describeThing, floodSentence } from './describe-thing.ts';
import { Lines, linesOf } from './News.tsx';
import { isPersons } from './questions.ts';
import { TimelineList } from './Timeline.tsx';
import type { Table } from './table.ts';

export type Opened = 'menu' | 'inWords' | 'timeline' | 'log' | Asking | null;

interface Props {
  readonly table: Table;
  readonly opened: Opened;
  onOpen(opened: Opened): void;
}

/** The board's text equivalent. */
function InWords({ view, onOpen }: { view: View; onOpen(opened: Opened): void }): JSX.Element {
  const texts = thingTexts.value;
  const next = COMPARTMENTS.filter(({ floods }) => floods > view.turn && floods <= nextLitTurn(view));
  const swimmers = idsOf(inWater(view));
  return (
    <>
      {next.length > 0 && <p>{texts.next(next.map(({ name }) => name).join(', '))}</p>}
      <h3>{texts.cards}</h3>
      <Rows>
        {PLACES.map((_, place) => {
          const cards = cardsAt(view, place);
          const doings = [...new Set(cards.map((card) => describeDoing(view, card)))];
          const told = doings.map(
            (doing) =>
              `${listCards(view, idsOf(cards.filter((card) => describeDoing(view, card) === doing)))} — ${doing}`,
          );
          const title = capitalised(exactPlaceName(place));
          const detail = `${capitalised(told.join('; '))}. ${floodSentence(view, place)}`;
          return (
            cards.length > 0 && (
              <Row
                key={title}
                title={title}
                detail={detail}
                onPress={() => onOpen({ type: 'place', place })}
              />
            )
          );
        })}
        {swimmers.length > 0 && (
          <Row title={capitalised(playTexts.value.statuses.water)} detail={listCards(view, swimmers)} />
        )}
      </Rows>
      <h3>{texts.boats}</h3>
      <Rows>
        {view.boats.map(({ id }) => {
          const { title, sentences } = describeBoat(view, id);
          return (
            <Row
              key={id}
              title={title}
              detail={sentences.filter(Boolean).join(' ')}
              onPress={() => onOpen({ type: 'boat', boat: id })}
            />
          );
        })}
      </Rows>
    </>
  );
}

/** Every turn on which something happened, the latest first. */
function Log({ table }: { table: Table }): JSX.Element {
  const view = table.view.value;
  const turns = useMemo(() => {
    const byTurn: GameEvent[][] = [[]];
    const match = table.match.peek();
    rewind(match, match.actions.length, ({ events }) => {
      for (const event of events) {
        if (event.type === 'turn') byTurn.push([]);
        byTurn.at(-1)?.push(event);
      }
    });
    return byTurn
      .map((events, index) => ({ turn: index + 1, lines: linesOf(view, events, true) }))
      .filter(({ lines }) => lines.length > 0);
  }, [view]);
  if (turns.length === 0) return <p>{playTexts.value.logEmpty}</p>;
  return (
    <>
      {turns.toReversed().map(({ turn, lines }) => (
        <div key={turn} class="log-turn">
          <h3>{capitalised(names.value.turn(turn))}</h3>
          <Lines lines={lines} />
        </div>
      ))}
    </>
  );
}

function WhatIsThis({
  table,
  thing,
  onClose,
}: {
  table: Table;
  thing: Asking;
  onClose(): void;
}): JSX.Element {
  const view = table.view.value;
  const { title, topic, sentences } = describeThing(view, thing);
  const card = thing.type === 'card' ? at(view.cards, thing.card) : null;
  function giveOrder(): void {
    onClose();
    if (card) table.open({ type: 'orders', cards: [card.id] });
  }
  return (
    <Explanation game="titanic" title={title} topic={topic} onClose={onClose}>
      {sentences.map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
      {card?.status === 'free' && isPersons(view, card) && !view.choice && (
        <Button icon="hand" tone="strong" onPress={giveOrder}>
          {thingTexts.value.giveOrder}
        </Button>
      )}
    </Explanation>
  );
}

const MENU = [
  ['inWords', 'people'],
  ['timeline', 'calendar'],
  ['log', 'list'],
] as const;

export function Sheets({ table, opened, onOpen }: Props): JSX.Element | null {
  if (!opened) return null;
  const texts = playTexts.value;
  const view = table.view.value;
  const close = (): void => onOpen(null);
  if (typeof opened !== 'string') return <WhatIsThis table={table} thing={opened} onClose={close} />;
  if (opened === 'menu') {
    return (
      <GameMenu session={table.session} subtitle={describeSetup(view.setup)} onClose={close}>
        {MENU.map(([name, icon]) => (
          <Button key={name} icon={icon} onPress={() => onOpen(name)}>
            {texts[name]}
          </Button>
        ))}
      </GameMenu>
    );
  }
  return (
    <Sheet title={texts[opened]} onClose={close}>
      {opened === 'inWords' && <InWords view={view} onOpen={onOpen} />}
      {opened === 'timeline' && <TimelineList position={view} />}
      {opened === 'log' && <Log table={table} />}
    </Sheet>
  );
}

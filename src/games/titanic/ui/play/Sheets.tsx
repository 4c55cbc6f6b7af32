import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Explanation } from '../../../../ui/game/Explanation.tsx';
import { GameMenu } from '../../../../ui/game/GameMenu.tsx';
import { Glossary, type GlossaryEntry } from '../../../../ui/game/Glossary.tsx';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { COMPARTMENTS, PLACES } from '../../data/liner.ts';
import { cardsAt } from '../../rules/cards.ts';
import { idsOf } from '../../rules/changes.ts';
import { nextLitTurn } from '../../rules/darkness.ts';
import { isPersons } from '../../rules/roles.ts';
import { inWater } from '../../rules/sinking.ts';
import type { View } from '../../rules/view.ts';
import { GoalSheet } from '../drills/Goal.tsx';
import type { Night } from '../driver/types.ts';
import { kindEntries } from '../RulesPage.tsx';
import { exactPlaceName, listCards } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { describeSetup } from '../texts/setup.ts';
import { termTexts } from '../texts/terms.ts';
import { thingTexts } from '../texts/things.ts';
import { describeDoing } from './describe-option.ts';
import { type Asking, describeBoat, describeThing, floodSentence } from './describe-thing.ts';
import { Log } from './Log.tsx';
import { NightInWords } from './Strip.tsx';

const MENU = [
  ['inWords', 'people'],
  ['timeline', 'calendar'],
  ['log', 'list'],
  ['terms', 'question'],
] as const;

export type NightSheet = 'menu' | 'goal' | (typeof MENU)[number][0] | Asking | null;

interface Props {
  readonly play: Night;
  readonly opened: ReadonlySignal<NightSheet>;
  onOpen(opened: NightSheet): void;
}

/** The board's text equivalent. */
function InWords({ view, onOpen }: { view: View; onOpen(opened: NightSheet): void }): JSX.Element {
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

function WhatIsThis({ play, thing, onClose }: { play: Night; thing: Asking; onClose(): void }): JSX.Element {
  const view = play.view.value;
  const { title, topic, sentences } = describeThing(view, thing);
  const card = thing.type === 'card' ? at(view.cards, thing.card) : null;
  function giveOrder(): void {
    onClose();
    if (card) play.adjust({ opened: { type: 'orders', cards: [card.id] } });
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

function glossary(): GlossaryEntry[] {
  const terms = Object.entries(termTexts.value).flatMap(([topic, entries]) =>
    entries.map(([title, detail]) => ({ title, detail, topic })),
  );
  return [...kindEntries(), ...terms];
}

export function Sheets({ play, opened: { value: opened }, onOpen }: Props): JSX.Element | null {
  if (!opened) return null;
  const { inWords, timeline } = playTexts.value;
  const titles = { inWords, timeline, log: gameTexts.value.log, terms: gameTexts.value.whatIsThis };
  const view = play.view.value;
  const close = (): void => onOpen(null);
  if (typeof opened !== 'string') return <WhatIsThis play={play} thing={opened} onClose={close} />;
  if (opened === 'terms') return <Glossary game="titanic" entries={glossary()} onClose={close} />;
  if (opened === 'goal') return view.setup.drill ? <GoalSheet id={view.setup.drill} onClose={close} /> : null;
  if (opened === 'menu') {
    return (
      <GameMenu session={play.session} subtitle={describeSetup(view.setup)} onClose={close}>
        {MENU.map(([name, icon]) => (
          <Button key={name} icon={icon} onPress={() => onOpen(name)}>
            {titles[name]}
          </Button>
        ))}
      </GameMenu>
    );
  }
  return (
    <Sheet title={titles[opened]} onClose={close}>
      {opened === 'inWords' && <InWords view={view} onOpen={onOpen} />}
      {opened === 'timeline' && <NightInWords play={play} />}
      {opened === 'log' && <Log play={play} />}
    </Sheet>
  );
}

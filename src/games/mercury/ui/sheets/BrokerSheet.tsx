import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { sayWhyNot } from '../../../../ui/kit/messages.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import type { Dot } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Action } from '../../rules/actions.ts';
import { BROKER_FEE, ownReservations } from '../../rules/conditions/broker.ts';
import type { SeenCard } from '../../rules/view.ts';
import type { Controls } from '../controls.ts';
import { Mark } from '../dock/CargoText.tsx';
import { type Deal, dealsFor, hidesCards } from '../driver/broker.ts';
import { Diagram } from '../planner/Diagram.tsx';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { names, shipNumber } from '../texts/names.ts';
import { placeName } from '../texts/places.ts';
import { wording } from '../wording.ts';
import { describeTerms } from './CargoSheet.tsx';

/** Look, pick, reserve and give back (M20, M21). */
export function BrokerSheet({
  controls: { play, setup, ship, sheet, opener },
}: {
  controls: Controls;
}): JSX.Element {
  const texts = menuTexts.value;
  const view = play.view.value;
  const { pick } = view.turn;
  const here = ship.value.at;
  const chosen = useSignal<Dot | null>(pick ?? ((view.piles[here]?.length ?? 0) > 1 ? here : null));
  const port = chosen.value;
  const hidden = port === null || hidesCards(view, port);

  const suits = ({ colour }: SeenCard): number => (colour && colour === ship.value.register ? 1 : 0);

  function deal(actions: readonly Action[]): void {
    play.decide({ notes: { ship: ship.peek().id }, actions });
    if (actions.some(({ type }) => type === 'load' || type === 'reserve')) sheet.value = null;
  }

  function choose(dot: Dot | null): void {
    if (dot !== null && at(view.piles, dot).length === 0) sayWhyNot(wording.refusal('empty-pile'));
    else chosen.value = dot;
  }

  function row(certificate: Certificate, title: string, deals: readonly Deal[]): JSX.Element {
    const labels = { load: dockTexts.value.load, reserve: texts.reserve, 'give-back': texts.giveBack };
    const buttons = deals.map(({ type, actions, refusal }) => (
      <Button key={type} refusal={refusal && wording.refusal(refusal)} onPress={() => deal(actions)}>
        {joined(labels[type], actions.length > 1 && number(BROKER_FEE))}
      </Button>
    ));
    return (
      <Row
        key={certificate.id}
        picture={<Mark colour={certificate.colour} />}
        title={title}
        detail={describeTerms(setup, certificate)}
        value={<span class="deals">{buttons}</span>}
      />
    );
  }

  const bar = hidden ? (
    <Primary
      testId={null}
      refusal={port === null ? dockTexts.value.choosePort : null}
      onPress={() => port !== null && deal([{ type: 'look', port }])}
    >
      <span>
        {texts.brokerCall} <small>{port !== null && placeName(port)}</small>
      </span>
    </Primary>
  ) : (
    <Button class="fill" onPress={() => choose(null)}>
      {texts.anotherPort}
    </Button>
  );
  const title = joined(
    names.value.conditions.broker,
    setup.shipsEach > 1 && names.value.ship(shipNumber(setup, ship.value.id)),
  );

  return (
    <Sheet title={title} onClose={opener(null)} bar={bar}>
      <p class="muted">
        {hidden ? texts.brokerNote : texts.brokerPile(port)}{' '}
        {pick !== null && pick !== port && texts.pickLapses}
      </p>
      <Rows>
        {ownReservations(view).map(({ certificate }) =>
          row(certificate, `${placeName(certificate.from)} → ${placeName(certificate.to)}`, [
            {
              type: 'give-back',
              actions: [{ type: 'give-back', certificate: certificate.id }],
              refusal: null,
            },
          ]),
        )}
      </Rows>
      {hidden ? (
        <Diagram
          setup={setup}
          facts={(dot) => ({
            cards: at(view.piles, dot).toSorted((first, second) => suits(second) - suits(first)),
            chosen: dot === port,
          })}
          onPress={choose}
        />
      ) : (
        <Rows>
          {at(view.piles, port).map(
            ({ certificate, onTop }) =>
              certificate &&
              row(
                certificate,
                joined(names.value.to(certificate.to), onTop && dockTexts.value.onTop),
                dealsFor(play.session.match.value, ship.value, certificate),
              ),
          )}
        </Rows>
      )}
    </Sheet>
  );
}

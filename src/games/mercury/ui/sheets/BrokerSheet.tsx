import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { type Dot, isPort } from '../../data/board.ts';
import type { Certificate } from '../../data/certificates.ts';
import type { Action } from '../../rules/actions.ts';
import { ownReservations } from '../../rules/conditions/broker.ts';
import { activeShips } from '../../rules/state.ts';
import type { Controls } from '../controls.ts';
import { Mark, Offer } from '../dock/CargoText.tsx';
import { PortGrid } from '../dock/PortGrid.tsx';
import { dockTexts } from '../texts/dock.ts';
import { menuTexts } from '../texts/menu.ts';
import { names } from '../texts/names.ts';
import { placeName } from '../texts/places.ts';
import { wording } from '../wording.ts';
import { describeTerms } from './CargoSheet.tsx';

type Deal = readonly [label: string, action: Action];

/** Look, pick, reserve and give back (M20, M21). */
export function BrokerSheet({
  controls: { play, ship, sheet, opener },
}: {
  controls: Controls;
}): JSX.Element {
  const texts = menuTexts.value;
  const view = play.view.value;
  const { rules, state } = play.session.match.value;
  const { pick } = view.turn;
  const here = ship.value.at;
  const chosen = useSignal<Dot | null>(isPort(here) && at(view.piles, here).length > 0 ? here : null);
  const elsewhere = useSignal(false);
  const port = chosen.value;

  function refusalOf(action: Action): string | null {
    const step = rules.apply(state, action);
    return step.ok ? null : wording.refusal(step.reason);
  }

  function deal(action: Action): void {
    play.decide({ actions: [action] });
    if (action.type === 'load' || action.type === 'reserve') sheet.value = null;
  }

  function row(certificate: Certificate, title: string, deals: readonly Deal[]): JSX.Element {
    const buttons = deals.map(([label, action]) => (
      <Button key={label} refusal={refusalOf(action)} onPress={() => deal(action)}>
        {label}
      </Button>
    ));
    return (
      <Row
        key={certificate.id}
        picture={<Mark colour={certificate.colour} />}
        title={title}
        detail={describeTerms(view.setup, certificate)}
        value={<span class="deals">{buttons}</span>}
      />
    );
  }

  function pileRow(certificate: Certificate): JSX.Element {
    const { id, from, to } = certificate;
    const loads = activeShips(view)
      .filter((ship) => ship.at === from)
      .map((ship): Action => ({ type: 'load', ship: ship.id, certificate: id }));
    const load = loads.find((action) => !refusalOf(action)) ?? loads[0];
    const reserve: Deal = [texts.reserve, { type: 'reserve', certificate: id }];
    return row(certificate, names.value.to(to), load ? [reserve, [dockTexts.value.load, load]] : [reserve]);
  }

  function look(): void {
    if (port !== null && port !== pick) deal({ type: 'look', port });
    elsewhere.value = false;
  }

  const picking = pick !== null && !elsewhere.value;
  const bar = picking ? (
    <Button
      class="fill"
      onPress={() => {
        elsewhere.value = true;
      }}
    >
      {texts.anotherPort}
    </Button>
  ) : (
    <Primary
      testId={null}
      refusal={port === null ? dockTexts.value.choosePort : refusalOf({ type: 'look', port })}
      onPress={look}
    >
      <span>
        {port !== null && port === pick ? texts.backToPile : texts.brokerCall}{' '}
        <small>{port !== null && placeName(port)}</small>
      </span>
    </Primary>
  );

  return (
    <Sheet title={names.value.conditions.broker} onClose={opener(null)} bar={bar}>
      <p class="muted">
        {picking ? texts.brokerPile(pick) : pick === null ? texts.brokerNote : texts.pickLapses}
      </p>
      <Rows>
        {ownReservations(view).map(({ certificate }) =>
          row(certificate, `${placeName(certificate.from)} → ${placeName(certificate.to)}`, [
            [texts.giveBack, { type: 'give-back', certificate: certificate.id }],
          ]),
        )}
      </Rows>
      {picking ? (
        <Rows>{at(view.piles, pick).map(({ certificate }) => certificate && pileRow(certificate))}</Rows>
      ) : (
        <PortGrid
          near={here}
          badge={(dot) => (dot === port ? '' : null)}
          detail={(dot) => <Offer cards={at(view.piles, dot)} />}
          refusal={(dot) => (at(view.piles, dot).length === 0 ? wording.refusal('empty-pile') : null)}
          onPress={(dot) => {
            chosen.value = dot;
          }}
        />
      )}
    </Sheet>
  );
}

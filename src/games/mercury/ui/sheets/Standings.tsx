import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { standings } from '../../rules/outcome.ts';
import type { Table } from '../../rules/state.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import { menuTexts } from '../texts/menu.ts';
import { names, seatName } from '../texts/names.ts';
import './sheets.css';

export function Standings({ table }: { table: Table }): JSX.Element {
  const texts = menuTexts.value;
  const { setup } = table;
  const byCash = setup.variant === 'business';
  return (
    <table class="table standings">
      <thead>
        <tr>
          <th scope="col">{texts.player}</th>
          <th scope="col">{texts.delivered}</th>
          <th scope="col">{texts.cash}</th>
        </tr>
      </thead>
      <tbody>
        {standings(table).map(({ seat, place, counted, cash }) => (
          <tr key={seat}>
            <th scope="row">
              {place}. <ShipIcon colour={at(setup.seats, seat).colour} /> {seatName(setup, seat)}
              {table.ending && cash < 0 && <small class="bad"> {names.value.bankrupt}</small>}
            </th>
            <td class={byCash ? undefined : 'decisive'}>{counted}</td>
            <td class={byCash ? 'decisive' : undefined}>{number(cash)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

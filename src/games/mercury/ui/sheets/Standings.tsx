import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { number } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { standings } from '../../rules/outcome.ts';
import type { Table } from '../../rules/state.ts';
import { ShipIcon } from '../chart/symbols.tsx';
import { scoreOf } from '../rivals/scores.ts';
import { names, seatName } from '../texts/names.ts';
import { rivalTexts } from '../texts/rivals.ts';
import './sheets.css';

export function Standings({ table }: { table: Table }): JSX.Element {
  const texts = rivalTexts.value;
  const { setup } = table;
  const ranked = standings(table);
  const tieBroken = ranked.some((one) =>
    ranked.some((other) => other.place !== one.place && scoreOf(setup, other) === scoreOf(setup, one)),
  );
  return (
    <>
      <ol class="standings">
        {ranked.map((player) => {
          const { seat, place, counted, uncounted, sunk, cash } = player;
          return (
            <li key={seat}>
              <span>{place}</span>
              <ShipIcon colour={at(setup.seats, seat).colour} />
              <span>{seatName(setup, seat)}</span> <b>{number(scoreOf(setup, player))}</b>{' '}
              <small class="muted">
                {joined(
                  setup.variant === 'business' ? texts.delivered(counted) : texts.cash(cash),
                  uncounted > 0 && texts.late(uncounted),
                  sunk > 0 && texts.sunk(sunk),
                  table.ending && cash < 0 && names.value.bankrupt,
                )}
              </small>
            </li>
          );
        })}
      </ol>
      {tieBroken && <small>{texts.tieBreak[setup.variant]}</small>}
      {ranked.some(({ uncounted }) => uncounted > 0) && <small>{texts.lateNote}</small>}
    </>
  );
}

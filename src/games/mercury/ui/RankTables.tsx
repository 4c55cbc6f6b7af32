import type { JSX } from 'preact';
import { at } from '../../../engine/lists.ts';
import type { SaveHeader } from '../../../storage/save.ts';
import { translated } from '../../../ui/language/language.ts';
import { number } from '../../../ui/language/numbers.ts';
import { RankCell } from '../../../ui/results/RankCell.tsx';
import { BONUS_TABLE, type Rank, type RankColumn, type RankTable, RECORD_TABLE } from '../data/ranks.ts';
import { rankColumn } from '../rules/outcome.ts';
import { readSetup } from '../rules/setup.ts';
import { names } from './texts/names.ts';

const tableTexts = translated(
  {
    records: 'Table of records, in moves',
    bonuses: 'Table of bonuses, in moves',
    certificates: 'Cargoes',
    target: 'Target',
  },
  {
    records: 'Таблица рекордов, в ходах',
    bonuses: 'Таблица премий, в ходах',
    certificates: 'Грузов',
    target: 'Цель',
  },
);

interface Runs {
  readonly runs: readonly SaveHeader[];
}

function bounds({ under, upTo }: RankColumn): string[] {
  return [`< ${under}`, `${under}–${upTo}`, `> ${upTo}`];
}

function judgedBy(column: RankColumn, run: SaveHeader): boolean {
  const setup = readSetup(run.setup);
  return setup.ok && rankColumn(setup.value)?.heading === column.heading;
}

interface TableProps extends Runs {
  readonly table: RankTable<Rank>;
  readonly title: string;
  readonly corner: string;
}

/** Turned on its side, since a phone has room for three ranks across but not for four sums. */
function Table({ table, title, corner, runs }: TableProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: at large text sizes it scrolls, also by keyboard
    <section class="rank-table" tabIndex={0} aria-label={title}>
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {[corner, ...table.ranks.map((rank) => names.value.ranks[rank])].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.columns.map((column) => (
            <tr key={column.heading}>
              <th scope="row">{number(column.heading)}</th>
              {table.ranks.map((rank, index) => (
                <RankCell
                  key={rank}
                  range={at(bounds(column), index)}
                  results={runs
                    .filter((run) => run.summary.rank === rank && judgedBy(column, run))
                    .map(({ summary }) => summary.turn)
                    .sort((first, second) => first - second)}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** M9 and M11, with the player's best run in each cell that they have reached. */
export function RankTables({ runs }: Runs): JSX.Element {
  const texts = tableTexts.value;
  return (
    <>
      <Table table={RECORD_TABLE} title={texts.records} corner={texts.certificates} runs={runs} />
      <Table table={BONUS_TABLE} title={texts.bonuses} corner={texts.target} runs={runs} />
    </>
  );
}

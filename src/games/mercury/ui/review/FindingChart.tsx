import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { at } from '../../../../engine/lists.ts';
import { type Match, rewind } from '../../../../engine/match.ts';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import type { RunFinding } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { chartShips } from '../board/picture.ts';
import { Chart } from '../chart/Chart.tsx';
import type { ChartProps } from '../chart/props.ts';
import { reviewTexts } from './texts.ts';

/** The table as the player saw it then, with the way taken beside the better one. */
function sceneOf(match: Match<Mercury>, { index, ship, played, better, mistake }: RunFinding): ChartProps {
  const { setup, ships, piles } = match.rules.view(rewind(match, index).state);
  const placed = ships.map((other) => (other.id === ship ? { ...other, at: at(played, 0) } : other));
  const goal =
    'better' in mistake ? mistake.better : 'port' in mistake ? mistake.port : mistake.certificate.to;
  const holds = at(ships, ship).holds.map((cargo) => cargo.certificate);
  return {
    ships: chartShips({ setup, ships: placed }, ship),
    cargo: piles,
    courses: [
      { dots: played, kind: 'played' },
      { dots: better, kind: 'better' },
    ],
    arrows: 'certificate' in mistake ? [{ ...mistake.certificate, strong: true }] : [],
    marks: [
      ...holds
        .filter(({ to }) => to !== goal)
        .map(({ to }) => ({ dot: to, kind: 'delivery' as const, selected: false })),
      { dot: goal, kind: 'delivery', selected: true },
    ],
    surprises: setup.conditions.includes('surprise'),
    focus: [...played, ...better, goal],
    voyage: null,
    flourish: null,
  };
}

export function FindingChart({
  match,
  finding,
}: {
  match: Match<Mercury>;
  finding: RunFinding;
}): JSX.Element {
  const scene = useMemo(() => sceneOf(match, finding), [match, finding]);
  const texts = reviewTexts.value;
  return (
    <>
      <Chart {...scene} />
      <BoardNotes edge="top">
        <p class="board-note review-key" aria-hidden="true">
          <i class="played" />
          {texts.played}
          {finding.better.length > 0 && (
            <>
              <i />
              {texts.better}
            </>
          )}
        </p>
      </BoardNotes>
    </>
  );
}

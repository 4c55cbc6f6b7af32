import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { Figure } from '../../../../ui/game/GameLayout.tsx';
import { Row, Rows } from '../../../../ui/kit/fields.tsx';
import { Sheet } from '../../../../ui/kit/Sheet.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { Stars } from '../../../../ui/ladder/Stars.tsx';
import { DRILLS, type Drill, type DrillId } from '../../data/drills.ts';
import { arrivals } from '../../rules/drill.ts';
import type { View } from '../../rules/view.ts';
import { describeMark } from '../ladder.ts';
import { drillStories, drillTexts } from '../texts/drills.ts';
import { playTexts } from '../texts/play.ts';

interface FigureProps {
  readonly view: View;
  readonly drill: Drill;
  onExplain(): void;
}

/** The best mark whose turn has not passed, and how many of its cards are there, now or on a coming turn. */
export function GoalFigure({ view, drill, onExplain }: FigureProps): JSX.Element {
  const passed = drill.marks.slice(0, -1).filter(([, by]) => by < view.turn).length;
  const [count, by] = at(drill.marks, passed);
  const label = (
    <>
      <Stars earned={MOST_STARS - passed} /> {drillTexts.value.byTurn(by)}
    </>
  );
  return (
    <Figure label={label} onExplain={onExplain}>
      {playTexts.value.outOf(Math.min(count, arrivals(view, drill).length), count)}
    </Figure>
  );
}

export function DrillMarks({ drill }: { drill: Drill }): JSX.Element {
  return (
    <Rows>
      {drill.marks.map((mark, index) => (
        <Row key={index} picture={<Stars earned={MOST_STARS - index} />} title={describeMark(drill, mark)} />
      ))}
    </Rows>
  );
}

export function GoalSheet({ id, onClose }: { id: DrillId; onClose(): void }): JSX.Element {
  const [name, goal] = drillStories.value[id];
  return (
    <Sheet title={name} onClose={onClose}>
      <p>{goal}</p>
      <DrillMarks drill={DRILLS[id]} />
      <p class="muted">{drillTexts.value.others}</p>
    </Sheet>
  );
}

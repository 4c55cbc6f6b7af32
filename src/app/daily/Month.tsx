import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { at } from '../../engine/lists.ts';
import { Icon } from '../../ui/kit/Icon.tsx';
import { Stars } from '../../ui/ladder/Stars.tsx';
import { number } from '../../ui/language/numbers.ts';
import { type Day, dayName } from '../../ui/results/days.ts';
import type { Attempt } from '../../ui/results/ranking.ts';
import { keepsStreak, weeksAround } from './calendar.ts';

interface MonthProps {
  readonly chosen: Day;
  readonly today: Day;
  attemptOn(day: Day): Attempt | undefined;
  describe(day: Day): string;
  onChoose(day: Day): void;
}

/** A run's stars, or how far it got or, if it went all the way, how fast. */
function mark({ summary }: Attempt): JSX.Element | string {
  if (!summary.score) return <Icon name={summary.finished ? 'minus' : 'play'} />;
  if (summary.stars) return <Stars earned={summary.stars} />;
  return number(summary.achieved < summary.goal ? summary.achieved : summary.turn);
}

export function Month({ chosen, today, attemptOn, describe, onChoose }: MonthProps): JSX.Element {
  const weeks = weeksAround(chosen);
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    grid.current?.querySelector('[aria-pressed="true"]')?.scrollIntoView({ block: 'nearest' });
  }, [chosen, describe(chosen)]);

  function square(day: Day): JSX.Element {
    if (day.slice(0, 7) !== chosen.slice(0, 7)) return <span key={day} />;
    const attempt = attemptOn(day);
    return (
      <button
        key={day}
        type="button"
        class={attempt && (keepsStreak(attempt) ? 'kept' : 'tried')}
        disabled={day > today && !attempt}
        aria-label={`${dayName(day)}: ${describe(day)}`}
        aria-pressed={day === chosen}
        aria-current={day === today ? 'date' : undefined}
        onClick={() => onChoose(day)}
      >
        <span>{Number(day.slice(8))}</span> {attempt && <b>{mark(attempt)}</b>}
      </button>
    );
  }

  return (
    <div class="month" ref={grid}>
      {at(weeks, 0).map((day) => (
        <small key={`weekday-${day}`} aria-hidden="true">
          {dayName(day, { weekday: 'short' })}
        </small>
      ))}
      {weeks.flat().map(square)}
    </div>
  );
}

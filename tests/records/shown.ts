import { keepsStreak, streaks } from '../../src/app/daily/calendar.ts';
import { readHistory } from '../../src/ui/results/history.ts';
import { firstAttempts, runsByStanding, withPracticeMarks } from '../../src/ui/results/ranking.ts';

/** What Games, Records and the calendar make of storage, and which dice are known. */
export async function shown(game = 'mercury', today = '2026-12-23') {
  const history = await readHistory(game);
  const first = [...firstAttempts(history).values()].sort((a, b) => a.seed - b.seed);
  const days = first.filter(({ day }) => day);
  return {
    practice: withPracticeMarks(history)
      .flatMap(({ id, practice }) => (practice ? id : []))
      .sort(),
    records: runsByStanding(history).ranked.map(({ summary }) => summary.turn),
    calendar: Object.fromEntries(
      days.map((run) => [run.day, run.summary.score ? run.summary.turn : 'no result']),
    ),
    kept: days.filter(keepsStreak).map(({ day }) => day),
    streak: streaks(days, today).current,
    seen: first.map(({ seed }) => seed),
  };
}

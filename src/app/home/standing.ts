import { sum } from '../../engine/lists.ts';
import { GAME_IDS, type GameId } from '../../games/index.ts';
import { levelTitle, MOST_STARS, progressOn } from '../../ui/ladder/ladder.ts';
import { localDay } from '../../ui/results/days.ts';
import { readHistory } from '../../ui/results/history.ts';
import { firstAttempts, runsByStanding } from '../../ui/results/ranking.ts';
import { savingSettled } from '../../ui/session/unsaved.ts';
import { streaks } from '../daily/calendar.ts';
import { dailyTexts } from '../daily/texts.ts';
import { loadGame } from '../load-game.ts';

/** Where the player stands in one game, in the present language. */
export interface GameStanding {
  readonly game: GameId;
  /** "14 / 72" */
  readonly stars: string;
  /** The level to play next, unless every star is earned. */
  readonly next: string | null;
  readonly rank: string | null;
  /** "4 days" */
  readonly streak: string | null;
}

/** The games that have been played, the latest first. */
export async function readStandings(): Promise<GameStanding[]> {
  await savingSettled();
  const histories = await Promise.all(GAME_IDS.map(async (game) => ({ game, ...(await readHistory(game)) })));
  const played = histories
    .map((history) => ({ ...history, last: history.headers[0]?.updatedAt ?? history.traces.length }))
    .filter(({ last }) => last > 0)
    .sort((first, second) => second.last - first.last);
  return Promise.all(
    played.map(async (history): Promise<GameStanding> => {
      const { screens } = await loadGame(history.game);
      const ladder = screens.ladder.peek();
      const { stars, next } = progressOn(ladder, history);

      const earned = new Set(runsByStanding(history).ranked.map(({ summary }) => summary.rank));
      const rank = screens.ranks.find((each) => earned.has(each));
      const { current } = streaks(firstAttempts(history).values(), localDay());
      return {
        game: history.game,
        stars: `${sum(stars)} / ${stars.length * MOST_STARS}`,
        next: levelTitle(ladder, ladder.levels[next]?.id),
        rank: rank ? screens.rankName(rank) : null,
        streak: current > 0 ? dailyTexts.peek().days(current) : null,
      };
    }),
  );
}

import type { JSX } from 'preact';
import { type GameId, isGameId } from '../../games/index.ts';
import { isDay } from '../../storage/files/check-run.ts';
import { Primary } from '../../ui/kit/Button.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { type Day, dailySeed, dayName, localDay, weekdayOf } from '../../ui/results/days.ts';
import { knownHistory } from '../../ui/results/history.ts';
import { firstAttempts } from '../../ui/results/ranking.ts';
import { resultTexts } from '../../ui/results/texts.ts';
import { navigate, type Route, route } from '../../ui/routes.ts';
import { startGame } from '../../ui/session/sessions.ts';
import { loadGame } from '../load-game.ts';
import { GameChooser } from '../play/GameChooser.tsx';
import { isSpent, nextAttempt } from './attempts.ts';
import { dailyTexts } from './texts.ts';

/** Opens the day's run, or names why not. */
async function open(from: Route, game: GameId, day: Day): Promise<'badDay' | 'notYet' | null> {
  if (!isDay(day)) return 'badDay';
  const [{ rules, screens }, history] = await Promise.all([loadGame(game), knownHistory(game)]);
  if (route.peek() !== from) return null;
  const seed = dailySeed(game, day);
  // Practice is asked for by date, from the calendar.
  if (from[2] === undefined && isSpent(history, seed)) {
    navigate(['daily', game], { replace: true });
    return null;
  }
  const first = firstAttempts(history).get(seed);
  if (day > localDay() && !first) return 'notYet';
  // A day keeps the deal that it was played on, whichever release dealt it.
  const kept = rules.readSetup(first?.day === day && first.setup);
  const [setup] = kept.ok ? [kept.value] : await screens.dailySetups(seed, weekdayOf(day));
  if (route.peek() !== from) return null;
  const { resume, played } = nextAttempt(history, seed, setup);
  const save =
    resume ?? startGame(rules, { setup, seed, origin: 'daily', day, practice: played }).save.peek();
  navigate(['game', save.id], { replace: true });
  const texts = dailyTexts.value;
  if (!resume)
    toast(played ? texts.nowPractice : `${resultTexts.value.daily(dayName(day))}: ${texts.sameForAll}`);
  return null;
}

/** `today/<game>[/<day>]` leads straight into a daily run. Once today's is over, the short form shows its result. */
export function Today({ route: from }: { route: Route }): JSX.Element | null {
  const [, game = '', day = localDay()] = from;
  const texts = dailyTexts.value;
  const refusal = useNeeded(async () => (isGameId(game) ? open(from, game, day) : null), []);
  if (!isGameId(game)) return <GameChooser title={texts.title} screen="today" />;
  if (!refusal) return <Screen reach icon="calendar" title={texts.title} subtitle={texts.dealing} />;
  const calendar = (
    <Primary onPress={() => navigate(['daily', game], { replace: true })}>{texts.calendar}</Primary>
  );
  return <Screen reach title={texts.title} subtitle={texts[refusal]} bar={calendar} />;
}

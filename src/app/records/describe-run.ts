import type { SaveHeader } from '../../storage/save.ts';
import { dayName, localDay } from '../../ui/results/days.ts';
import { resultTexts } from '../../ui/results/texts.ts';
import type { GameScreens } from '../../ui/screens.ts';

/** "Smart Fellow · 31 January", with the year if it is not this one. */
export function rankAndDate(screens: GameScreens, { summary, day, updatedAt }: SaveHeader): string {
  const shown = day ?? localDay(new Date(updatedAt));
  const year = shown.slice(0, 4) === localDay().slice(0, 4) ? undefined : 'numeric';
  const date = dayName(shown, { day: 'numeric', month: 'long', year });
  return [summary.rank && screens.rankName(summary.rank), day ? resultTexts.value.daily(date) : date]
    .filter(Boolean)
    .join(' · ');
}

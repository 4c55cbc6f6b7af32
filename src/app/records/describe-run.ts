import type { SaveHeader } from '../../storage/save.ts';
import { localDay } from '../../ui/results/days.ts';
import { resultTexts } from '../../ui/results/texts.ts';
import type { GameScreens } from '../../ui/screens.ts';
import { dateOf } from '../library/describe.ts';

/** "Smart Fellow · 31 January". */
export function rankAndDate(screens: GameScreens, { summary, day, updatedAt }: SaveHeader): string {
  const date = dateOf(day ?? localDay(new Date(updatedAt)), 'long');
  return [summary.rank && screens.rankName(summary.rank), day ? resultTexts.value.daily(date) : date]
    .filter(Boolean)
    .join(' · ');
}

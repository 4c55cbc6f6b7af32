import { seedFromText } from '../../engine/chance.ts';
import { language } from '../language/language.ts';

/** A local date as `2027-01-31`. As text it stays the same through any change of clock or time zone. */
export type Day = string;

export const DAY_MILLISECONDS = 86_400_000;

export function localDay(now = new Date()): Day {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * DAY_MILLISECONDS).toISOString().slice(0, 10);
}

/** Monday is 0. */
export function weekdayOf(day: Day): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** Released: everyone's daily run of a game and date depends on this very text. */
export function dailySeed(game: string, day: Day): number {
  return seedFromText(`${game} ${day}`);
}

/** "31 January" or «31 января», unless other parts are asked for. */
export function dayName(
  day: Day,
  parts: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'long' },
): string {
  return dayFormat(parts).format(Date.parse(day));
}

const formats = new Map<string, Intl.DateTimeFormat>();

/** Formatters are slow to make, and a calendar names every day. */
function dayFormat(parts: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = language.value + JSON.stringify(parts);
  const format = formats.get(key) ?? new Intl.DateTimeFormat(language.value, { ...parts, timeZone: 'UTC' });
  formats.set(key, format);
  return format;
}

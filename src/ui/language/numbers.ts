import type { Language } from '../../engine/languages.ts';
import { language } from './language.ts';

// Formatters are slow to make, and the home screen needs none.
const numberFormats: Partial<Record<Language, Intl.NumberFormat>> = {};
let russianPlurals: Intl.PluralRules | undefined;

/** "58,000" or «58 000», with a true minus sign and at most one decimal. */
export function number(value: number): string {
  if (Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  const code = language.value;
  numberFormats[code] ??= new Intl.NumberFormat(code, { maximumFractionDigits: 1 });
  return numberFormats[code].format(value).replace('-', '−');
}

/** "+7,000", "−3" or "0". */
export function signed(value: number): string {
  return `${value > 0 ? '+' : ''}${number(value)}`;
}

/** `countEn(2, 'move')` is "2 moves". */
export function countEn(value: number, one: string, many = `${one}s`): string {
  return `${number(value)}\u00a0${value === 1 ? one : many}`;
}

/** The form of a Russian word that goes with a number. Fractions take the second: «1,5 хода». */
export function formRu(value: number, one: string, few: string, many: string): string {
  russianPlurals ??= new Intl.PluralRules('ru');
  const form = russianPlurals.select(value);
  return form === 'one' ? one : form === 'many' ? many : few;
}

/** `countRu(2, 'ход', 'хода', 'ходов')` is «2 хода». */
export function countRu(value: number, one: string, few: string, many: string): string {
  return `${number(value)}\u00a0${formRu(value, one, few, many)}`;
}

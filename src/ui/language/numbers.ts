import { language } from './language.ts';

// `Intl` gives the same, but a slow phone takes a quarter of a second to make its first formatter.
const SEPARATORS = { en: [',', '.'], ru: ['\u00a0', ','] } as const;

/** "58,000" or «58 000», with a true minus sign and at most one decimal. */
export function number(value: number): string {
  const [groups, decimals] = SEPARATORS[language.value];
  const digits = String(Math.round(Math.abs(value) * 10) / 10).replace('.', decimals);
  return (value < 0 && digits !== '0' ? '−' : '') + digits.replace(/\B(?=(\d{3})+\b)/g, groups);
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
  const [units, tens] = [Math.abs(value) % 10, Math.floor(Math.abs(value) / 10) % 10];
  if (!Number.isInteger(value)) return few;
  return tens === 1 || units === 0 || units > 4 ? many : units === 1 ? one : few;
}

/** `countRu(2, 'ход', 'хода', 'ходов')` is «2 хода». */
export function countRu(value: number, one: string, few: string, many: string): string {
  return `${number(value)}\u00a0${formRu(value, one, few, many)}`;
}

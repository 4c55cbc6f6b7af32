import { plainDigits } from '../language/digits.ts';

// A released format: a code is a seed of six digits, and a check digit.

const CODE_LENGTH = 7;

/** Damm's table, row after row. Its digit catches any one wrong digit, and any swap of neighbours. */
const DAMM =
  '0317598642709215486342068713591750983426612304597836742095815869720134894536201794386172052581436790';

function checkDigit(digits: string): number {
  return [...digits].reduce((row, digit) => Number(DAMM[row * 10 + Number(digit)]), 0);
}

/** "100 0002", in two groups that are easy to say. */
export function writeCode(seed: number): string {
  const digits = String(seed);
  return `${digits.slice(0, 3)}\u00a0${digits.slice(3)}${checkDigit(digits)}`;
}

export type ReadCode = { readonly digits: string } & (
  | { readonly ok: true; readonly seed: number }
  | { readonly ok: false; readonly reason: 'not-digits' | 'short' | 'long' | 'slip' }
);

/** Spaces, dashes, dots and commas may stand anywhere, and the digits may be of any script. */
export function readCode(typed: string): ReadCode {
  const digits = plainDigits(typed).replace(/[\s\p{Dash}.,]/gu, '');
  if (/\D/.test(digits)) return { digits, ok: false, reason: 'not-digits' };
  if (digits.length < CODE_LENGTH) return { digits, ok: false, reason: 'short' };
  if (digits.length > CODE_LENGTH) return { digits, ok: false, reason: 'long' };
  if (checkDigit(digits) !== 0) return { digits, ok: false, reason: 'slip' };
  return { digits, ok: true, seed: Number(digits.slice(0, -1)) };
}

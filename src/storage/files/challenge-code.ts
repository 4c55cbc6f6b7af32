import { seedFromText } from '../../engine/chance.ts';
import { LONGEST_CODE } from './limits.ts';
import { fromDigits, toDigits } from './packing.ts';
import { type FileProblem, problem, type Read } from './problems.ts';
import { FILLER } from './unwrap.ts';

// A code is 7F, the link format, the payload's length, the payload and a checksum, all in base 62.
const OPENING = '7F';
const LINK_FORMAT = '1';
const LENGTH_DIGITS = 3;
const CHECK_DIGITS = 5;
const HEAD_LENGTH = OPENING.length + LINK_FORMAT.length + LENGTH_DIGITS;

export const CHALLENGE_PATH = '/c/';

/** A link stands near the top of any message that holds one. */
const SEARCHED_LENGTH = 200_000;
const MOST_CANDIDATES = 200;
/** A wrap may also leave a hyphen or mail's equals sign, and a browser escapes what it finds in an address. */
const BREAKS = new RegExp(`[${FILLER}=-]|%[0-9A-Fa-f]{2}`, 'g');

function checksum(text: string): string {
  return toDigits(BigInt(seedFromText(text)), CHECK_DIGITS).slice(-CHECK_DIGITS);
}

/** Null if it would be too long to read back. */
export function writeCode(payload: bigint): string | null {
  const digits = toDigits(payload);
  const body = OPENING + LINK_FORMAT + toDigits(BigInt(digits.length), LENGTH_DIGITS) + digits;
  return body.length + CHECK_DIGITS > LONGEST_CODE ? null : body + checksum(body);
}

export interface FoundCode {
  readonly code: string;
  readonly payload: bigint;
}

function readCodeAt(text: string, start: number): Read<FoundCode> {
  const letters = /^[0-9A-Za-z]*/.exec(text.slice(start, start + LONGEST_CODE))?.[0] ?? '';
  if (!OPENING.startsWith(letters.slice(0, OPENING.length))) return problem('link-damaged');
  if (letters.length < HEAD_LENGTH) return problem('link-cut-short');
  if (letters.charAt(OPENING.length) > LINK_FORMAT) return problem('newer-version');
  const end = HEAD_LENGTH + Number(fromDigits(letters.slice(HEAD_LENGTH - LENGTH_DIGITS, HEAD_LENGTH)));
  if (end + CHECK_DIGITS > LONGEST_CODE) return problem('link-too-large');
  if (end + CHECK_DIGITS > letters.length) return problem('link-cut-short');
  const code = letters.slice(0, end + CHECK_DIGITS);
  if (!code.endsWith(checksum(code.slice(0, end)))) return problem('link-damaged');
  return { ok: true, value: { code, payload: fromDigits(code.slice(HEAD_LENGTH, end)) } };
}

/** The first whole code in a text, rejoined if it was wrapped. Null if nothing there is meant as one. */
export function findCode(message: string): Read<FoundCode> | null {
  const text = message
    .slice(0, SEARCHED_LENGTH)
    .replace(/%(23|2F)/gi, decodeURIComponent)
    .replace(BREAKS, '');
  const link = `#${CHALLENGE_PATH}`;
  let explanation: FileProblem | undefined;
  let candidates = 0;
  for (const { 0: found, index } of text.matchAll(new RegExp(`${link}|${OPENING}`, 'g'))) {
    if (++candidates > MOST_CANDIDATES) break;
    const read = readCodeAt(text, found === link ? index + link.length : index);
    if (read.ok) return read;
    if (found === link || index === 0) explanation ??= read;
  }
  return explanation ?? null;
}

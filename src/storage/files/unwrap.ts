import { DEEPEST_NESTING, MOST_CONTAINERS } from './limits.ts';
import { problem, type Read } from './problems.ts';

/** What mail and chat apps put into text, as part of a character class: spaces, quote marks, invisibles. */
export const FILLER = String.raw`\s>\0\u0085\u00ad\u200b-\u200f\u2060`;

const QUOTES = '"“”„«»';
const MARK = new RegExp(
  [...'"app":"seven-feet"'].map((sign) => (sign === '"' ? `[${QUOTES}]` : sign)).join(`[${FILLER}]*`),
  'g',
);
const GAP = new RegExp(`[${FILLER}]+`, 'y');
const LINE_BREAK = /[\n\r\u0085\u2028\u2029]/;
const INVISIBLE = /[\0\u00ad\u200b\u2060\ufeff]/g;
const CHUNK = 8_192;

/** Gathers text a character at a time without keeping a string for each. */
function collector(): { add(code: number): void; text(): string } {
  const chunks: string[] = [];
  const codes: number[] = [];
  const flush = (): number => chunks.push(String.fromCharCode(...codes.splice(0)));
  return {
    add(code) {
      if (codes.push(code) === CHUNK) flush();
    },
    text() {
      flush();
      return chunks.join('');
    },
  };
}

function gapAt(text: string, index: number): string {
  GAP.lastIndex = index;
  return GAP.exec(text)?.[0] ?? '';
}

/** We write no raw space in a string, but a JSON tool may have. A line break there is always a wrap. */
function keptInString(gap: string): string {
  const lineBreak = gap.search(LINE_BREAK);
  const kept = lineBreak < 0 ? gap : gap.slice(0, lineBreak).trimEnd();
  return kept.replace(INVISIBLE, '').replaceAll('\u00a0', ' ');
}

interface Copied {
  readonly json: string;
  readonly end: number;
  /** Lists and objects so far in the whole text. */
  readonly containers: number;
}

/** Copies the object that opens at `start` without its filler, checking the limits before any parsing. */
function copyObject(text: string, start: number, quotes: string, before: number): Read<Copied> {
  const copy = collector();
  let depth = 0;
  let containers = before;
  let inString = false;
  let escaped = false;
  for (let index = start; index < text.length; index++) {
    const sign = text.charAt(index);
    const gap = sign <= ' ' || sign === '>' || sign > '~' ? gapAt(text, index) : '';
    if (gap) {
      const kept = inString ? keptInString(gap) : '';
      for (let offset = 0; offset < kept.length; offset++) copy.add(kept.charCodeAt(offset));
      index += gap.length - 1;
      continue;
    }
    const isQuote = sign === '"' || (sign > '~' && quotes.includes(sign));
    copy.add((isQuote ? '"' : sign).charCodeAt(0));
    if (escaped) escaped = false;
    else if (isQuote) inString = !inString;
    else if (inString) escaped = sign === '\\';
    else if (sign === '{' || sign === '[') {
      if (++depth > DEEPEST_NESTING) return problem('too-deep');
      if (++containers > MOST_CONTAINERS) return problem('too-many-parts');
    } else if ((sign === '}' || sign === ']') && --depth === 0) {
      return { ok: true, value: { json: copy.text(), end: index + 1, containers } };
    }
  }
  // A lost quote mark also runs to the end, but then the text still closes as an export does.
  return problem(inString && /\]\s{0,9}\}\s{0,9}$/.test(text.slice(-32)) ? 'damaged' : 'cut-short');
}

/** The mark is the first key as we write it. If a tool reordered the keys, the object opens earlier. */
function openingOf(text: string, from: number, mark: number): number {
  let depth = 0;
  let inString = false;
  for (let index = mark - 1; index >= from; index--) {
    const sign = text.charAt(index);
    if (sign === '"' && text.charAt(index - 1) !== '\\') inString = !inString;
    else if (!inString && sign === '}') depth++;
    else if (!inString && sign === '{' && depth-- === 0) return index;
  }
  return -1;
}

/** The clean JSON of each export in a text, whatever stands around it. None is not a problem. */
export function unwrapExports(text: string): Read<string[]> {
  const found: string[] = [];
  for (let from = 0, containers = 0; ; ) {
    MARK.lastIndex = from;
    const mark = MARK.exec(text);
    if (!mark) return { ok: true, value: found };
    const opening = openingOf(text, from, mark.index);
    if (opening < 0) return problem('cut-short');
    // Typographic quotes count only where an editor has replaced ours with them.
    const copied = copyObject(text, opening, mark[0].startsWith('"') ? '' : QUOTES, containers);
    if (!copied.ok) return copied;
    found.push(copied.value.json);
    ({ end: from, containers } = copied.value);
  }
}

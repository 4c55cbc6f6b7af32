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

/** Part of a line that cannot be ours, which has a quote mark or an escape wherever it could hold a time. */
const prose = (most: number): string => String.raw`[^${QUOTES}\\\n\r]{0,${most}}`;
/** A copied chat's `[29.12.2026, 10:01] Ivan: ` before a piece, or its `Ivan, [29.12.2026 10:01]` above one. */
const CHAT_HEADING = new RegExp(
  String.raw`${prose(80)}\d:\d\d(?:${prose(12)}?[\]-] ${prose(60)}?: |${prose(12)}$)`,
  'my',
);
/** Any other line that begins with words. */
const PROSE_LINE = new RegExp(String.raw`^(?=${prose(20)}\p{L})${prose(80)}(?:$|: )`, 'mu');
/** What the writer leaves unescaped in a string. */
const PLAIN = /[A-Za-z0-9./+\\-]/;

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

function matchAt(sticky: RegExp, text: string, index: number): string {
  sticky.lastIndex = index;
  return sticky.exec(text)?.[0] ?? '';
}

/** We write no raw space in a string, but a JSON tool may have. A line break there is always a wrap. */
function keptInString(gap: string): string {
  const lineBreak = gap.search(LINE_BREAK);
  const kept = lineBreak < 0 ? gap : gap.slice(0, lineBreak).trimEnd();
  return kept.replace(INVISIBLE, '').replaceAll('\u00a0', ' ');
}

export interface Unwrapped {
  readonly json: string;
  /** Whether it was put together from a chat's pieces or a string's lines, and whether a string looks like another's. */
  readonly joins: 'none' | 'clean' | 'doubtful';
  /** Whether a line of words stands in it. */
  hasProse(): boolean;
}

interface Copied extends Unwrapped {
  readonly end: number;
  /** Lists and objects so far in the whole text. */
  readonly containers: number;
}

/** What has been met inside one string. */
interface Pieces {
  breaks: number;
  headings: number;
  colon: boolean;
  plain: boolean;
}

function isDoubtful({ breaks, headings, colon, plain }: Pieces): boolean {
  return (breaks > 0 && colon) || (breaks > 1 && !plain) || (headings > 0 && breaks > 2 * headings);
}

/** Copies the object that opens at `start` without its filler, checking the limits before any parsing. */
function copyObject(text: string, start: number, quotes: string, before: number): Read<Copied> {
  const copy = collector();
  let depth = 0;
  let containers = before;
  let string: Pieces | null = null;
  let joins: Unwrapped['joins'] = 'none';
  let escaped = false;
  for (let index = start; index < text.length; index++) {
    const sign = text.charAt(index);
    const gap = sign <= ' ' || sign === '>' || sign > '~' ? matchAt(GAP, text, index) : '';
    if (gap) {
      const breaks = LINE_BREAK.test(gap);
      const heading = breaks ? matchAt(CHAT_HEADING, text, index + gap.length) : '';
      index += gap.length + heading.length - 1;
      if (heading && joins === 'none') joins = 'clean';
      if (!string) continue;
      const kept = keptInString(gap);
      for (let offset = 0; offset < kept.length; offset++) copy.add(kept.charCodeAt(offset));
      string.breaks += Number(breaks);
      string.headings += Number(heading !== '');
      string.plain &&= kept === '';
      continue;
    }
    const isQuote = sign === '"' || (sign > '~' && quotes.includes(sign));
    copy.add((isQuote ? '"' : sign).charCodeAt(0));
    if (escaped) escaped = false;
    else if (isQuote) {
      if (string?.breaks && joins !== 'doubtful') joins = isDoubtful(string) ? 'doubtful' : 'clean';
      string = string ? null : { breaks: 0, headings: 0, colon: false, plain: true };
    } else if (string) {
      escaped = sign === '\\';
      string.colon ||= sign === ':';
      string.plain &&= PLAIN.test(sign);
    } else if (sign === '{' || sign === '[') {
      if (++depth > DEEPEST_NESTING) return problem('too-deep');
      if (++containers > MOST_CONTAINERS) return problem('too-many-parts');
    } else if ((sign === '}' || sign === ']') && --depth === 0) {
      const hasProse = (): boolean => PROSE_LINE.test(text.slice(start, index));
      return { ok: true, value: { json: copy.text(), joins, hasProse, end: index + 1, containers } };
    }
  }
  // A lost quote mark also runs to the end, but then the text still closes as an export does.
  return problem(string && /\]\s{0,9}\}\s{0,9}$/.test(text.slice(-32)) ? 'damaged' : 'cut-short');
}

/** Whether decoding has failed on some letter. In a wide text, such a letter puts the NULs out of step. */
function isGarbled(text: string, width: number): boolean {
  return text.includes('\ufffd') || (width > 1 && new RegExp(`[^\0]\0{0,${width - 2}}[^\0]`).test(text));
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
export function unwrapExports(text: string): Read<Unwrapped[]> {
  const found: Unwrapped[] = [];
  for (let from = 0, containers = 0; ; ) {
    MARK.lastIndex = from;
    const mark = MARK.exec(text);
    if (!mark) return { ok: true, value: found };
    const opening = openingOf(text, from, mark.index);
    if (opening < 0) return problem('cut-short');
    // Typographic quotes count only where an editor has replaced ours with them.
    const copied = copyObject(text, opening, mark[0].startsWith('"') ? '' : QUOTES, containers);
    // A text that is cut short may end in half a letter.
    const span = text.slice(opening, copied.ok ? copied.value.end : -1);
    const width = 1 + (/^.(\0{3}|\0)/.exec(mark[0])?.[1]?.length ?? 0);
    if (isGarbled(span, width)) return problem(width > 1 ? 'wide-encoding' : 'encoding');
    if (!copied.ok) return copied;
    found.push(copied.value);
    ({ end: from, containers } = copied.value);
  }
}

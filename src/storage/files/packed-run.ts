import { at, range } from '../../engine/lists.ts';
import type { Start } from './check-run.ts';
import { type Coder, learner } from './packing.ts';

// What the choices of a challenge code are. All of this file is part of link format 1.

const ASCII = range(0x7f - 0x20).map((index) => String.fromCharCode(0x20 + index));

/** Printable ASCII of a known length. */
export function codeText(coder: Coder, length: number, known = ''): string {
  const choose = learner(coder, 2);
  return range(length)
    .map((index) => choose('', ASCII, known.charAt(index)))
    .join('');
}

/** The part of a token before its first dot. */
function verbOf(token: string): string {
  return token.split('.', 1).join('');
}

/**
 * Each action as its place among the legal ones sorted by token: first its verb, which the verb before
 * foretells well, then its index among that verb's. Shorter than `length` if the game ends first.
 */
export function codeLog(
  coder: Coder,
  { rules, setup, seed }: Omit<Start, 'refusalTexts'>,
  length: number,
  known: readonly string[] = [],
): string[] {
  const chooseVerb = learner(coder, 8);
  const log: string[] = [];
  let state = rules.start(setup, seed);
  let verb = '';
  while (log.length < length) {
    const legal = new Map(rules.legal(state).map((action) => [rules.encode(action), action]));
    if (legal.size === 0) break;
    const tokens = [...legal.keys()].sort();
    const knownToken = known[log.length] ?? '';
    verb = chooseVerb(verb, [...new Set(tokens.map(verbOf))], verbOf(knownToken));
    const alike = tokens.filter((token) => verbOf(token) === verb);
    const token = at(alike, coder.even(alike.length, alike.indexOf(knownToken)));
    const step = rules.apply(state, legal.get(token));
    if (!step.ok) throw new Error(`The legal action ${token} was refused: ${step.reason}`);
    state = step.state;
    log.push(token);
  }
  return log;
}

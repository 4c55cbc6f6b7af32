import type { Summary } from '../../engine/rules.ts';
import { LARGEST_SEED } from '../../engine/unchecked.ts';
import type { Save } from '../save.ts';
import { CHALLENGE_PATH, type FoundCode, findCode, writeCode } from './challenge-code.ts';
import { checkLog, checkStart, isDay, type RulesLoaders } from './check-run.ts';
import { LONGEST_HEADING, MOST_LINKED_ACTIONS } from './limits.ts';
import { codeLog, codeText } from './packed-run.ts';
import { packer, unpacker } from './packing.ts';
import { parseJson, plainJson } from './plain-json.ts';
import { problem, type Read } from './problems.ts';

/** What a link carries. */
export type LinkedRun = Pick<Save, 'game' | 'edition' | 'setup' | 'seed' | 'day' | 'practice' | 'actions'>;

export interface Challenge extends LinkedRun {
  /** Recomputed by replay. */
  readonly summary: Summary;
  /** The clean code, for the route `#/c/<code>`. */
  readonly code: string;
}

/** The range in which the heading's and the log's lengths are packed. */
const LENGTHS = 0x10000;

/** Null for a run that does not replay or is too long for a link, which no realistic one is. */
export async function challengeCode(run: LinkedRun, loaders: RulesLoaders): Promise<string | null> {
  const start = await checkStart(run, loaders);
  if (!start.ok || !(await checkLog(start.value, run.actions)).ok) return null;
  const heading = plainJson([run.game, run.edition, run.day, Number(run.practice), start.value.setup]);
  if (heading.length > LONGEST_HEADING || run.actions.length > MOST_LINKED_ACTIONS) return null;
  const coder = packer();
  coder.even(LARGEST_SEED + 1, run.seed);
  coder.even(LENGTHS, heading.length);
  coder.even(LENGTHS, run.actions.length);
  codeText(coder, heading.length, heading);
  codeLog(coder, start.value, run.actions.length, run.actions);
  return writeCode(coder.finish());
}

/** `appAddress` is where the app is served; its query and fragment are dropped. */
export async function challengeLink(
  run: LinkedRun,
  loaders: RulesLoaders,
  appAddress: string,
): Promise<string | null> {
  const code = await challengeCode(run, loaders);
  return code && `${appAddress.replace(/[?#].*/, '')}#${CHALLENGE_PATH}${code}`;
}

export async function unpackChallenge(
  { code, payload }: FoundCode,
  loaders: RulesLoaders,
): Promise<Read<Challenge>> {
  const coder = unpacker(payload);
  const seed = coder.even(LARGEST_SEED + 1, 0);
  const headingLength = coder.even(LENGTHS, 0);
  const logLength = coder.even(LENGTHS, 0);
  if (headingLength > LONGEST_HEADING || logLength > MOST_LINKED_ACTIONS) return problem('link-too-large');
  const heading = parseJson(codeText(coder, headingLength));
  const [game, edition, day, practice, setup]: unknown[] = Array.isArray(heading) ? heading : [];
  if (!(day === null || isDay(day)) || !(practice === 0 || practice === 1)) return problem('link-damaged');
  const start = await checkStart({ game, edition, setup, seed }, loaders);
  if (!start.ok) return start;
  const actions = codeLog(coder, start.value, logLength);
  if (actions.length < logLength || !coder.isSpent()) return problem('link-damaged');
  const log = await checkLog(start.value, actions);
  if (!log.ok) return log;
  const { rules } = start.value;
  const deal = { game: rules.game, edition: rules.edition, setup: start.value.setup, seed };
  return { ok: true, value: { ...deal, day, practice: practice === 1, ...log.value, code } };
}

/** Reads what follows `#/c/` in an address. */
export async function readChallenge(code: string, loaders: RulesLoaders): Promise<Read<Challenge>> {
  const found = findCode(`#${CHALLENGE_PATH}${code}`) ?? problem('link-cut-short');
  return found.ok ? unpackChallenge(found.value, loaders) : found;
}

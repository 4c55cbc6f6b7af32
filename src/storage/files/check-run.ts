import type { RefusalTexts } from '../../engine/languages.ts';
import { replay } from '../../engine/match.ts';
import type { Rules, Summary } from '../../engine/rules.ts';
import { isWholeNumber, LARGEST_SEED } from '../../engine/unchecked.ts';
import { badField, type FileProblem, illegalAction, illegalSetup, problem, type Read } from './problems.ts';

/** Each game's rules by its id, as `rulesLoaders` in games/index.ts has them. */
export type RulesLoaders = Readonly<
  Record<string, () => Promise<{ readonly editions: readonly Rules[]; readonly refusalTexts: RefusalTexts }>>
>;

/** All that fixes a game's deal and dice, with the rules to play it by. */
export interface Start {
  readonly rules: Rules;
  readonly refusalTexts: RefusalTexts;
  readonly setup: unknown;
  readonly seed: number;
}

/** Awaited after each game and within a long one, so that a page can draw in between. */
export type OnProgress = (done: number, total: number) => Promise<void> | void;

/** Actions replayed without a pause. */
const STRETCH = 1_000;

function why(texts: RefusalTexts, reason: string): FileProblem['cause'] {
  return { en: texts.en[reason] ?? reason, ru: texts.ru[reason] ?? reason };
}

/** A real date as `2027-01-31`. */
export function isDay(value: unknown): value is string {
  if (typeof value !== 'string' || !/^\d{4}-\d\d-\d\d$/.test(value)) return false;
  return new Date(value).toJSON()?.startsWith(value) === true;
}

export async function checkStart(
  { game, edition, setup, seed }: Readonly<Record<string, unknown>>,
  loaders: RulesLoaders,
): Promise<Read<Start>> {
  if (typeof game !== 'string') return badField('game');
  if (!isWholeNumber(edition, 1, Number.POSITIVE_INFINITY)) return badField('edition');
  const load = Object.hasOwn(loaders, game) ? loaders[game] : undefined;
  if (!load) return problem('unknown-game');
  const { editions, refusalTexts } = await load();
  const rules = editions.find((each) => each.edition === edition);
  if (!rules) return problem('newer-version');
  if (!isWholeNumber(seed, 0, LARGEST_SEED)) return badField('seed');
  const checked = rules.readSetup(setup);
  if (!checked.ok) return illegalSetup(why(refusalTexts, checked.reason));
  return { ok: true, value: { rules, refusalTexts, setup: checked.value, seed } };
}

/** Replays a log, which is the only way a result ever enters the app. */
export async function checkLog(
  { rules, setup, seed, refusalTexts }: Start,
  actions: unknown,
  onProgress?: OnProgress,
): Promise<Read<{ actions: string[]; summary: Summary }>> {
  if (!Array.isArray(actions)) return badField('actions');
  // The empty token is no action, so anything but text is refused by its number like any other.
  const tokens = actions.map((token) => (typeof token === 'string' ? token.trim() : ''));
  let state = rules.start(setup, seed);
  for (let done = 0; done < tokens.length; done += STRETCH) {
    if (done > 0) await onProgress?.(done, tokens.length);
    const replayed = replay(
      { ...rules, start: () => state },
      setup,
      seed,
      tokens.slice(done, done + STRETCH),
    );
    if (!replayed.ok) return illegalAction(done + replayed.index + 1, why(refusalTexts, replayed.reason));
    state = replayed.match.state;
  }
  return { ok: true, value: { actions: tokens, summary: rules.summary(state) } };
}

import type { RunReview } from '../../bots/review/types.ts';
import { reviewTexts } from './texts.ts';

/** The review in a sentence or two. Moves saved by letting certificates go are not praised (M10). */
export function verdictOn({ luck, decisions, noise, findings, lost }: RunReview): string {
  const texts = reviewTexts.value;
  const moreLost = Math.floor(lost.played - lost.best);
  const sentences = moreLost > 0 ? [texts.lostVerdict(moreLost)] : [];
  if (decisions > noise) sentences.push(texts.decisionsVerdict(decisions));
  else if (moreLost <= 0 && decisions < -noise) sentences.push(texts.outplayed(-decisions));
  else if (moreLost <= 0 && findings.length === 0) sentences.push(texts.clean);
  sentences.push(texts.luckVerdict(luck));
  if (decisions > noise && findings.length === 0) sentences.push(texts.noFindings);
  return sentences.join(' ');
}

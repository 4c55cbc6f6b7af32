import type { GameTypes } from '../../engine/rules.ts';
import { challengeLink } from '../../storage/files/challenge.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { toast } from '../kit/messages.tsx';
import { kitTexts } from '../kit/texts.ts';
import { MOST_STARS } from '../ladder/ladder.ts';
import { joined } from '../language/phrases.ts';
import type { Session } from '../session/session.ts';
import { shareText } from '../sharing/deliver.ts';
import { dayName } from './days.ts';
import { margin } from './ranking.ts';
import { describeMargin, resultTexts } from './texts.ts';

/** Tells the result, and nothing of the deal, the dice or the way taken. */
function challengeText(run: SaveHeader, headline: string, link: string): string {
  const texts = resultTexts.value;
  const toPar = margin(run.summary, run.par);
  return [
    joined(kitTexts.value.appName, run.day && texts.daily(dayName(run.day))),
    run.practice ? `${headline} (${texts.practiceMark})` : headline,
    toPar && texts.againstPar(describeMargin(toPar)),
    run.summary.stars === MOST_STARS ? texts.matchIt : texts.invitation,
    link,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Call it straight from a tap. It loads nothing, so the share sheet still counts as that tap's. */
export async function shareResult<G extends GameTypes>(session: Session<G>, headline: string): Promise<void> {
  const texts = resultTexts.value;
  const run = session.save.peek();
  const loaded = { editions: [session.match.peek().rules], refusalTexts: { en: {}, ru: {} } };
  const link = await challengeLink(run, { [run.game]: async () => loaded }, location.href);
  if (!link) return toast(texts.tooLong);
  const text = challengeText(run, headline, link);
  const delivery = await shareText(text);
  if (delivery === 'copied') toast(texts.copied);
  if (delivery === 'failed') prompt(texts.copyByHand, text);
}

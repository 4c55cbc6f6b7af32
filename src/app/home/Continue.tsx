import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { GAMES, isGameId } from '../../games/index.ts';
import { latestUnfinished } from '../../storage/latest.ts';
import type { Save, SaveHeader } from '../../storage/save.ts';
import { isTouched } from '../../storage/touched.ts';
import { afterPaint } from '../../ui/kit/after-paint.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { useLoaded } from '../../ui/kit/loading.tsx';
import { language } from '../../ui/language/language.ts';
import { number } from '../../ui/language/numbers.ts';
import { navigate } from '../../ui/routes.ts';
import { savingSettled, unsavedSessions } from '../../ui/session/unsaved.ts';
import { appTexts } from '../texts.ts';
import { tryStorageAgain } from '../try-again.ts';
import type { GameStanding } from './standing.ts';

async function findLatest(): Promise<SaveHeader | null> {
  await new Promise<void>(afterPaint);
  // A game that storage has not taken is the latest of all, and only memory has it.
  const unsaved = (): Save[] =>
    unsavedSessions
      .peek()
      .map(({ session }) => session.save.peek())
      .filter(({ summary }) => !summary.finished);
  if (!unsaved().some(isTouched)) await savingSettled();
  // An untouched game never displaces a real one.
  const untouched = unsaved().at(-1);
  return (
    unsaved().findLast(isTouched) ??
    (untouched ? ((await latestUnfinished().catch(() => null)) ?? untouched) : latestUnfinished())
  );
}

function describe({ game, name, summary }: SaveHeader): string {
  const title = name || (isGameId(game) ? GAMES[game].title[language.value].name : game);
  return `${title} · ${appTexts.value.move} ${summary.turn} · ${number(summary.achieved)} / ${number(summary.goal)}`;
}

/** The home screen's main button: the latest unfinished game, or else the next level. */
export function Continue({ standings }: { standings: readonly GameStanding[] }): JSX.Element {
  const attempt = useSignal(0);
  const latest = useLoaded(findLatest, [attempt.value]);
  const texts = appTexts.value;
  if (latest.status === 'loading') return <div class="primary-slot waiting" />;
  const save = latest.status === 'ready' ? latest.value : null;
  const upcoming = standings.find(({ next }) => next) ?? standings[0];
  const climb = (): void => navigate(upcoming ? ['ladder', upcoming.game] : ['ladder']);
  const [title, detail, press]: [string, string, () => void] = save
    ? [texts.continue, describe(save), () => navigate(['game', save.id])]
    : latest.status === 'failed'
      ? [texts.tryAgain, texts.unreadable, () => tryStorageAgain(() => attempt.value++)]
      : upcoming
        ? [texts.ladders, upcoming.next ?? `★ ${upcoming.stars}`, climb]
        : [texts.learn, texts.learnDetail, () => navigate(['learn'])];
  return (
    <>
      {save && <Button icon="star" label={texts.ladders} onPress={climb} />}
      <Primary testId={save ? 'continue' : null} onPress={press}>
        <span>
          {title} <small>{detail}</small>
        </span>
      </Primary>
    </>
  );
}

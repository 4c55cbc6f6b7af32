import type { JSX } from 'preact';
import { type GameId, isGameId } from '../../games/index.ts';
import { latestUnfinished } from '../../storage/latest.ts';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { goHome, navigate, type Route, route } from '../../ui/routes.ts';
import { startGame } from '../../ui/session/sessions.ts';
import { loadGame } from '../load-game.ts';
import { appTexts } from '../texts.ts';
import { GameChooser } from './GameChooser.tsx';

function open(id: string): void {
  navigate(['game', id], { replace: true });
}

async function start(from: Route, game: GameId, guided: boolean): Promise<void> {
  const { rules, screens } = await loadGame(game);
  if (route.peek() !== from) return;
  const chosen = guided
    ? { ...screens.guided, practice: true, notes: { guide: 0 } }
    : { setup: screens.quickSetup };
  open(startGame(rules, chosen).save.peek().id);
}

async function resume(from: Route): Promise<void> {
  // The home screen explains it if there is no game, or none can be read.
  const latest = await latestUnfinished().catch(() => null);
  if (route.peek() !== from) return;
  if (latest) open(latest.id);
  else goHome();
}

/** Routes that lead straight into a game: `quick/<game>`, `learn/<game>` and `continue`. */
export function Shortcut({ route: from }: { route: Route }): JSX.Element | null {
  const [name = '', game = ''] = from;
  useNeeded(async () => {
    if (name === 'continue') await resume(from);
    else if (isGameId(game)) await start(from, game, name === 'learn');
  }, []);
  if (name === 'continue' || isGameId(game)) return null;
  return (
    <GameChooser title={name === 'learn' ? appTexts.value.learn : appTexts.value.quickStart} screen={name} />
  );
}

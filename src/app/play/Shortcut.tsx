import type { JSX } from 'preact';
import { at } from '../../engine/lists.ts';
import { type GameId, isGameId } from '../../games/index.ts';
import { latestUnfinished } from '../../storage/latest.ts';
import { openNewRun, usedSeeds } from '../../ui/code/new-run.ts';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { openTry } from '../../ui/ladder/ladder.ts';
import { knownHistory } from '../../ui/results/history.ts';
import { goHome, navigate, type Route, route } from '../../ui/routes.ts';
import { startGame } from '../../ui/session/sessions.ts';
import { loadGame } from '../load-game.ts';
import { appTexts } from '../texts.ts';
import { GameChooser } from './GameChooser.tsx';

function open(id: string): void {
  navigate(['game', id], { replace: true });
}

async function start(from: Route, game: GameId): Promise<void> {
  const used = usedSeeds(game);
  const { rules, screens } = await loadGame(game);
  if (route.peek() === from) await openNewRun(rules, screens.codeKinds, { setup: screens.quickSetup, used });
}

/** The level that the route names, or else the first. A try that was left unfinished goes on. */
async function learn(from: Route, game: GameId): Promise<void> {
  const [{ rules, screens }, history] = await Promise.all([loadGame(game), knownHistory(game)]);
  if (route.peek() !== from) return;
  const { levels } = screens.ladder.peek();
  const level = levels.find(({ id }) => id === from[2]) ?? at(levels, 0);
  open((openTry(history, level) ?? startGame(rules, { setup: level.setup }).save.peek()).id);
}

async function resume(from: Route): Promise<void> {
  // The home screen explains it if there is no game, or none can be read.
  const latest = await latestUnfinished().catch(() => null);
  if (route.peek() !== from) return;
  if (latest) open(latest.id);
  else goHome();
}

/** Routes that lead straight into a game: `quick/<game>`, `learn/<game>[/<level>]` and `continue`. */
export function Shortcut({ route: from }: { route: Route }): JSX.Element | null {
  const [name = '', game = ''] = from;
  useNeeded(async () => {
    if (name === 'continue') await resume(from);
    else if (isGameId(game)) await (name === 'learn' ? learn : start)(from, game);
  }, []);
  if (name === 'continue' || isGameId(game)) return null;
  return (
    <GameChooser title={name === 'learn' ? appTexts.value.learn : appTexts.value.quickStart} screen={name} />
  );
}

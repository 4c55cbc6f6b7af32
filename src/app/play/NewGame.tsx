import type { JSX } from 'preact';
import { type GameId, isGameId } from '../../games/index.ts';
import { openNewRun } from '../../ui/code/new-run.ts';
import { useNeeded } from '../../ui/kit/loading.tsx';
import type { Route } from '../../ui/routes.ts';
import { changeSettings, settings } from '../../ui/settings.ts';
import { loadGame } from '../load-game.ts';
import { appTexts } from '../texts.ts';
import { GameChooser } from './GameChooser.tsx';

function SetupScreen({ game }: { game: GameId }): JSX.Element | null {
  const loaded = useNeeded(() => loadGame(game), [game]);
  if (!loaded) return null;
  const { rules, screens } = loaded;
  const remembered = rules.readSetup(settings.peek().setups[game]);

  function start(chosen: unknown): void {
    const checked = rules.readSetup(chosen);
    if (!checked.ok) throw new Error(`The set-up screen made an illegal game: ${checked.reason}`);
    changeSettings({ setups: { ...settings.peek().setups, [game]: checked.value } });
    void openNewRun(rules, screens.codeKinds, { setup: checked.value });
  }

  return <screens.Setup initial={remembered.ok ? remembered.value : screens.quickSetup} onStart={start} />;
}

export function NewGame({ route: [, game = ''] }: { route: Route }): JSX.Element {
  return isGameId(game) ? (
    <SetupScreen game={game} />
  ) : (
    <GameChooser title={appTexts.value.newGame} screen="new" />
  );
}

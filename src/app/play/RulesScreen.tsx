import type { JSX } from 'preact';
import { GAMES, type GameId, isGameId } from '../../games/index.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { loadGame } from '../load-game.ts';
import { appTexts } from '../texts.ts';
import { GameChooser } from './GameChooser.tsx';
import { playTexts } from './texts.ts';

function GameRules({ game, topic }: { game: GameId; topic?: string }): JSX.Element {
  const screens = useNeeded(() => loadGame(game), [game])?.screens;
  const texts = playTexts.value;
  return (
    <Screen
      title={texts.rulesOf(GAMES[game].title[language.value].name)}
      dock={
        <Button icon="play" onPress={() => navigate(['learn', game], { replace: true })}>
          {texts.guidedGame}
        </Button>
      }
    >
      {screens && <screens.Rules topic={topic} />}
    </Screen>
  );
}

export function RulesScreen({ route: [, game = '', topic] }: { route: Route }): JSX.Element {
  return isGameId(game) ? (
    <GameRules game={game} topic={topic} />
  ) : (
    <GameChooser title={appTexts.value.rules} screen="rules" />
  );
}

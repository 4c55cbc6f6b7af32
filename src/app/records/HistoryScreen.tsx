import type { ComponentChildren, ComponentType, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GAME_IDS, GAMES, type GameId, isGameId } from '../../games/index.ts';
import { listSaves } from '../../storage/reading.ts';
import { Primary } from '../../ui/kit/Button.tsx';
import { Segmented } from '../../ui/kit/fields.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { readHistory } from '../../ui/results/history.ts';
import type { History } from '../../ui/results/ranking.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { type LoadedGame, loadGame } from '../load-game.ts';
import { appTexts } from '../texts.ts';
import { tryStorageAgain } from '../try-again.ts';
import { recordTexts } from './texts.ts';

export interface HistoryViewProps extends LoadedGame {
  readonly game: GameId;
  readonly history: History;
  /** What the route names after the game. */
  readonly asked?: string;
  /** For the dock. */
  readonly gameSwitch: ComponentChildren;
}

async function lastPlayed(): Promise<GameId> {
  const list = await listSaves().catch(() => null);
  return list?.headers.map(({ game }) => game).find(isGameId) ?? GAME_IDS[0];
}

interface HistoryScreenProps {
  /** `<screen>[/<game>]` */
  readonly route: Route;
  readonly title: string;
  readonly View: ComponentType<HistoryViewProps>;
}

/** What the records, the calendar and the ladder share: one game with its history, and the way to the other games. */
export function HistoryScreen({
  route: [screen = '', named = '', asked],
  title,
  View,
}: HistoryScreenProps): JSX.Element | null {
  const [tries, setTries] = useState(0);
  const loaded = useNeeded(async () => {
    const game = isGameId(named) ? named : await lastPlayed();
    const [parts, history] = await Promise.all([loadGame(game), readHistory(game).catch(() => null)]);
    return { ...parts, game, history };
  }, [tries]);
  if (!loaded) return null;

  const texts = recordTexts.value;
  if (!loaded.history) {
    const retry = (
      <Primary onPress={() => tryStorageAgain(() => setTries(tries + 1))}>{appTexts.value.tryAgain}</Primary>
    );
    return <Screen title={title} subtitle={texts.unreadable} bar={retry} />;
  }
  const gameSwitch = (
    <Segmented
      bare
      label={texts.game}
      value={loaded.game}
      options={GAME_IDS.map((game) => [game, GAMES[game].title[language.value].name])}
      onChange={(game) => navigate([screen, game], { replace: true })}
    />
  );
  return <View {...loaded} history={loaded.history} asked={asked} gameSwitch={gameSwitch} />;
}

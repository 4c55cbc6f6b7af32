import type { JSX } from 'preact';
import { GAME_IDS } from '../../games/index.ts';
import { Screen } from '../../ui/kit/Screen.tsx';
import { navigate } from '../../ui/routes.ts';
import { GameCard } from '../home/GameCard.tsx';
import { playTexts } from './texts.ts';

/** Stands in for a screen whose route names no game. */
export function GameChooser({ title, screen }: { title: string; screen: string }): JSX.Element {
  return (
    <Screen
      title={title}
      subtitle={playTexts.value.whichGame}
      icon={screen === 'rules' ? 'book' : 'anchor'}
      reach
      dock={GAME_IDS.map((game) => (
        <GameCard key={game} game={game} onPress={() => navigate([screen, game], { replace: true })} />
      ))}
    />
  );
}

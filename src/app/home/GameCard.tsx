import type { JSX } from 'preact';
import { GAMES, type GameId } from '../../games/index.ts';
import { language } from '../../ui/language/language.ts';

interface GameCardProps {
  readonly game: GameId;
  /** In place of the game's tagline. */
  readonly detail?: string;
  readonly testId?: string;
  onPress(): void;
}

export function GameCard({ game, detail, testId, onPress }: GameCardProps): JSX.Element {
  const { name, tagline } = GAMES[game].title[language.value];
  return (
    <button type="button" class="game-card" data-testid={testId} onClick={onPress}>
      <img src={`${game}.svg`} alt="" loading="lazy" />
      <b>{name}</b> <small>{detail ?? tagline}</small>
    </button>
  );
}

import type { JSX } from 'preact';
import { GAME_IDS, GAMES } from '../../games/index.ts';
import { language } from '../../ui/language/language.ts';
import { appTexts } from '../texts.ts';
import type { GameStanding } from './standing.ts';

export function Standings({ standings }: { standings: readonly GameStanding[] }): JSX.Element {
  return (
    <div class="home-standings" data-testid="standings">
      {GAME_IDS.flatMap((id) => standings.filter(({ game }) => game === id)).map(
        ({ game, stars, next, rank }) => (
          <p key={game}>
            <b>{GAMES[game].title[language.value].name}</b> <b>★ {stars}</b>{' '}
            <small>{next && `${appTexts.value.next}: ${next}`}</small> {rank && <small>{rank}</small>}
          </p>
        ),
      )}
    </div>
  );
}

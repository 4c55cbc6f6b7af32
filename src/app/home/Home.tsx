import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { GAME_IDS, GAMES, type GameId } from '../../games/index.ts';
import { afterPaint } from '../../ui/kit/after-paint.ts';
import { Bar, Button } from '../../ui/kit/Button.tsx';
import type { IconName } from '../../ui/kit/Icon.tsx';
import { lazy, useLoaded } from '../../ui/kit/loading.tsx';
import { Title } from '../../ui/kit/Title.tsx';
import { kitTexts } from '../../ui/kit/texts.ts';
import { language } from '../../ui/language/language.ts';
import { navigate } from '../../ui/routes.ts';
import { appTexts } from '../texts.ts';
import { Continue } from './Continue.tsx';
import { GameCard } from './GameCard.tsx';
import './home.css';
import { Keel } from './Keel.tsx';
import { Standings } from './Standings.tsx';

// The home screen is of use even if the network drops before this arrives.
const OfflineStatus = lazy(() =>
  import('../offline/OfflineStatus.tsx').then(
    (module) => module.OfflineStatus,
    () => () => null,
  ),
);

const PLACES = [
  ['games', 'list'],
  ['records', 'cup'],
  ['rules', 'book'],
  ['settings', 'sliders'],
] as const satisfies readonly (readonly [string, IconName])[];

function GameRow({ game, streak }: { game: GameId; streak?: string | null }): JSX.Element {
  const texts = appTexts.value;
  const { name } = GAMES[game].title[language.value];
  return (
    <div class="game-row">
      <Button icon="plus" label={`${texts.newGame}: ${name}`} onPress={() => navigate(['new', game])}>
        {texts.newGame}
      </Button>
      <Button
        icon="calendar"
        label={`${texts.dailyRun}: ${name}${streak ? `. ${texts.streak} ${streak}` : ''}`}
        testId={`daily-${game}`}
        onPress={() => navigate(['today', game])}
      >
        {texts.daily} {streak && <b class="streak">{streak}</b>}
      </Button>
      <GameCard
        game={game}
        detail={texts.quickStart}
        testId={`quick-${game}`}
        onPress={() => navigate(['quick', game])}
      />
    </div>
  );
}

export function Home(): JSX.Element {
  // The buttons are drawn before anything else is asked for.
  const [painted, setPainted] = useState(false);
  useEffect(() => afterPaint(() => setPainted(true)), []);
  const loaded = useLoaded(
    async () => (painted ? (await import('./standing.ts')).readStandings() : []),
    [painted],
  );
  const standings = loaded.status === 'ready' ? loaded.value : [];
  const texts = appTexts.value;
  return (
    <main class="home">
      <div class="hero">
        <header>
          <Title>{kitTexts.value.appName}</Title>
          {standings.length > 0 ? <Standings standings={standings} /> : <p>{texts.tagline}</p>}
        </header>
        <Keel />
        <div class="offline-slot">{painted && <OfflineStatus />}</div>
      </div>
      <div class="dock" data-testid="dock">
        {GAME_IDS.map((game) => (
          <GameRow key={game} game={game} streak={standings.find((one) => one.game === game)?.streak} />
        ))}
        <nav>
          {PLACES.map(([place, icon]) => (
            <Button key={place} icon={icon} onPress={() => navigate([place])}>
              {texts[place]}
            </Button>
          ))}
        </nav>
        <Bar>
          <Continue standings={standings} />
        </Bar>
      </div>
    </main>
  );
}

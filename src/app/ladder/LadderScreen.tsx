import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { at, sum } from '../../engine/lists.ts';
import { startMatch } from '../../engine/match.ts';
import { GAME_IDS, GAMES } from '../../games/index.ts';
import { gameTexts } from '../../ui/game/texts.ts';
import { Bar, Button, Primary } from '../../ui/kit/Button.tsx';
import { Title } from '../../ui/kit/Title.tsx';
import { kitTexts } from '../../ui/kit/texts.ts';
import { MOST_STARS, openTry, progressOn } from '../../ui/ladder/ladder.ts';
import { Stars } from '../../ui/ladder/Stars.tsx';
import { ladderTexts } from '../../ui/ladder/texts.ts';
import { language } from '../../ui/language/language.ts';
import { goBack, navigate, type Route } from '../../ui/routes.ts';
import { HistoryScreen, type HistoryViewProps } from '../records/HistoryScreen.tsx';
import { appTexts } from '../texts.ts';
import './ladder-screen.css';

const NO_EVENTS: readonly never[] = [];

function Levels({ game, rules, screens, history, asked }: HistoryViewProps): JSX.Element {
  const texts = ladderTexts.value;
  const ladder = screens.ladder.value;
  const { levels } = ladder;
  const { stars, next } = progressOn(ladder, history);
  const [index, choose] = useState(
    Math.max(0, [levels.findIndex(({ id }) => id === asked), next].find((one) => one >= 0) ?? 0),
  );
  const level = at(levels, index);
  const match = useMemo(() => startMatch(rules, level.setup, 0), [level.id]);
  const tiles = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => tiles.current?.children[index]?.scrollIntoView({ block: 'center' }), []);
  const other = at(GAME_IDS, (GAME_IDS.indexOf(game) + 1) % GAME_IDS.length);
  return (
    <main class="game ladder">
      <header class="status">
        <div class="figure">
          <small>
            {GAMES[game].title[language.value].name} · {ladder.numbered(index + 1)}
          </small>
          <Title>{level.name}</Title>
        </div>
        <p class="figure">
          <small>{texts.stars}</small>{' '}
          <b data-testid="stars" data-value={sum(stars)}>
            {sum(stars)} / {levels.length * MOST_STARS}
          </b>
        </p>
      </header>
      <section class="board" aria-label={gameTexts.value.board}>
        <screens.Board match={match} events={NO_EVENTS} />
      </section>
      <section class="dock" data-testid="dock" aria-label={kitTexts.value.controls}>
        <p class="idea" aria-live="polite">
          <span>{level.idea}</span>{' '}
          <b>
            <Stars earned={MOST_STARS} /> {level.aim}
          </b>
        </p>
        <div class="levels" ref={tiles}>
          {levels.map(({ id, name }, place) => (
            <button
              key={id}
              type="button"
              class="button"
              data-testid="choice"
              data-repeats
              aria-pressed={place === index}
              onClick={() => choose(place)}
            >
              <b>{place + 1}</b> <span class="unseen">{name}</span>{' '}
              {place === next && !stars[place] ? (
                <small>{texts.next}</small>
              ) : (
                <Stars earned={at(stars, place)} />
              )}
            </button>
          ))}
        </div>
        <Bar>
          <Button icon="back" label={kitTexts.value.back} onPress={goBack} />
          <Button icon="calendar" label={appTexts.value.dailyRun} onPress={() => navigate(['daily', game])} />
          <Button
            icon="swap"
            label={GAMES[other].title[language.value].name}
            onPress={() => navigate(['ladder', other], { replace: true })}
          />
          <Primary onPress={() => navigate(['learn', game, level.id], { replace: true })}>
            {openTry(history, level) ? texts.resume : texts.play}
          </Primary>
        </Bar>
      </section>
    </main>
  );
}

/** `ladder[/<game>[/<level>]]` */
export function LadderScreen({ route }: { route: Route }): JSX.Element {
  return <HistoryScreen route={route} title={ladderTexts.value.stars} View={Levels} />;
}

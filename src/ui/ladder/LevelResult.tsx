import type { ComponentChildren, JSX } from 'preact';
import { ResultLayout, type ResultLayoutProps } from '../game/ResultLayout.tsx';
import { Button, Primary } from '../kit/Button.tsx';
import { useLoaded } from '../kit/loading.tsx';
import { readHistory } from '../results/history.ts';
import { resultTexts } from '../results/texts.ts';
import { navigate } from '../routes.ts';
import { startGame } from '../session/sessions.ts';
import { type Ladder, MOST_STARS, starsByLevel } from './ladder.ts';
import { Stars } from './Stars.tsx';
import { ladderTexts } from './texts.ts';

interface LevelResultProps extends Omit<ResultLayoutProps, 'bar'> {
  readonly ladder: Ladder;
  /** For a starred run that is on no ladder: the main button. */
  readonly main?: ComponentChildren;
}

/** The result of a run that earns stars. The children say how they came about. */
export function LevelResult({ ladder, main, ...props }: LevelResultProps): JSX.Element {
  const { session } = props;
  const texts = ladderTexts.value;
  const { game, summary, practice, origin } = session.save.value;
  const { level, stars = 0 } = summary;
  const history = useLoaded(() => readHistory(game), [session, practice]);
  const best = level && history.status === 'ready' ? (starsByLevel(history.value).get(level) ?? 0) : 0;
  const index = ladder.levels.findIndex(({ id }) => id === level);
  const next = index >= 0 && stars > 0 ? ladder.levels[index + 1] : undefined;

  function again(): void {
    const { rules, setup, seed } = session.match.peek();
    // A level may be tried for ever. Any other deal counts once.
    const started = startGame(rules, {
      setup,
      // A plan that came from a hint or the answer is not carried into a try that counts.
      notes: level && practice ? {} : props.sameDiceNotes?.(),
      ...(!level && { seed, practice: true }),
    });
    navigate(['game', started.save.peek().id], { replace: true });
  }

  const onward = next && (
    <Primary onPress={() => navigate(['ladder', game, next.id], { replace: true })}>{ladder.next}</Primary>
  );
  const primary = main ?? onward;
  return (
    <ResultLayout
      {...props}
      picture={
        <>
          {props.picture}
          <p class="earned-stars" data-testid="stars" data-value={stars}>
            <Stars earned={stars} />
          </p>
        </>
      }
      actions={
        <>
          {primary && (
            <Button icon="undo" onPress={again}>
              {texts.tryAgain}
            </Button>
          )}
          {props.actions}
        </>
      }
      bar={
        <>
          <Button icon="star" label={ladder.title} onPress={() => navigate(['ladder', game])} />
          {primary ?? <Primary onPress={again}>{texts.tryAgain}</Primary>}
        </>
      }
    >
      <p class="aside muted">
        {origin === 'imported' ? resultTexts.value.imported : practice && texts.practice}{' '}
        {best > (practice ? 0 : stars) && (
          <>
            {texts.best}: <Stars earned={best} />
          </>
        )}
      </p>
      {props.children}
      {stars < MOST_STARS && index >= 0 && <p class="aside muted">{ladder.levels[index]?.idea}</p>}
    </ResultLayout>
  );
}

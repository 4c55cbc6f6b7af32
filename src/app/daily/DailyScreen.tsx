import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { SaveHeader } from '../../storage/save.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { number } from '../../ui/language/numbers.ts';
import { addDays, type Day, dailySeed, dayName, localDay } from '../../ui/results/days.ts';
import { type Attempt, firstAttempts, margin } from '../../ui/results/ranking.ts';
import { describeMargin, resultTexts } from '../../ui/results/texts.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { HistoryScreen, type HistoryViewProps } from '../records/HistoryScreen.tsx';
import { useMissingPars } from '../records/missing-pars.ts';
import { firstOfMonth, keepsStreak, streaks } from './calendar.ts';
import './daily.css';
import { Month } from './Month.tsx';
import { dailyTexts } from './texts.ts';

/** Looked at again at midnight, and on each return to the app, which may have slept through it or a flight. */
function useToday(): Day {
  const [today, setToday] = useState(localDay);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    function look(): void {
      setToday(localDay());
      clearTimeout(timer);
      timer = setTimeout(look, new Date().setHours(24, 0, 0, 0) - Date.now());
    }
    look();
    document.addEventListener('visibilitychange', look);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', look);
    };
  }, []);
  return today;
}

function Streaks({ attempts, today }: { attempts: readonly Attempt[]; today: Day }): JSX.Element {
  const texts = dailyTexts.value;
  const { current, longest } = useMemo(() => streaks(attempts, today), [attempts, today]);
  const figures = [
    [texts.streak, texts.days(current)],
    [texts.longest, texts.days(longest)],
    [texts.played, number(attempts.filter(({ summary }) => summary.score).length)],
  ];
  return (
    <dl class="streaks">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Calendar({ game, screens, history, gameSwitch }: HistoryViewProps): JSX.Element {
  const texts = dailyTexts.value;
  const today = useToday();
  const first = useMemo(() => firstAttempts(history), [history]);
  const attempts = useMemo(() => [...first.values()].filter(({ day }) => day), [first]);
  const [picked, setPicked] = useState<Day | null>(null);
  const chosen = picked ?? today;
  /** After a flight west there may be a run dated tomorrow. */
  const lastDay = attempts.reduce((last, { day }) => (day && day > last ? day : last), today);

  const attemptOn = (day: Day): Attempt | undefined => first.get(dailySeed(game, day));
  const saveOn = (day: Day): SaveHeader | undefined =>
    history.headers.find(({ id }) => id === attemptOn(day)?.id);
  const choose = (day: Day): void => setPicked(day === today ? null : day > lastDay ? lastDay : day);
  const save = saveOn(chosen);
  // An imported run comes without its par.
  const [withPar] = useMissingPars(
    game,
    save?.summary.score && save.summary.stars === undefined ? [save] : [],
    true,
  ).runs;

  function describe(day: Day): string {
    const attempt = attemptOn(day);
    if (!attempt) return day > today ? texts.notYet : texts.notPlayed;
    const { setup, summary, practice } = attempt;
    const toPar = margin(summary, (day === chosen ? withPar : saveOn(day))?.par ?? null);
    const unscored = summary.finished ? texts.givenUp : texts.unfinished;
    return [
      summary.score ? screens.describeResult(setup ?? screens.quickSetup, summary) : unscored,
      toPar && resultTexts.value.againstPar(describeMargin(toPar)),
      practice ? resultTexts.value.practiceMark : summary.score && !keepsStreak(attempt) && texts.late,
      !saveOn(day) && texts.deleted,
    ]
      .filter(Boolean)
      .join(' · ');
  }

  /** A timer can be late, so a tap on "Today" reads the date afresh. */
  const play = (): void =>
    navigate(picked || today === localDay() ? ['today', game, chosen] : ['today', game]);

  const nextMonth = firstOfMonth(chosen, 1);
  return (
    <Screen
      title={texts.title}
      dock={
        <>
          {gameSwitch}
          <div class="stepper">
            <Button
              icon="minus"
              repeats
              label={texts.earlierDay}
              onPress={() => choose(addDays(chosen, -1))}
            />
            <p aria-live="polite">
              <b>{chosen === today ? texts.today : dayName(chosen)}</b> <small>{describe(chosen)}</small>
            </p>
            <Button
              icon="plus"
              repeats
              label={texts.laterDay}
              refusal={chosen >= lastDay ? texts.notYet : null}
              onPress={() => choose(addDays(chosen, 1))}
            />
          </div>
        </>
      }
      bar={
        save?.summary.finished ? (
          <>
            <Button icon="die" label={texts.practise} onPress={play} />
            <Primary onPress={() => navigate(['game', save.id])}>{texts.result}</Primary>
          </>
        ) : (
          <Primary onPress={play}>
            {save ? texts.resume : attemptOn(chosen) ? texts.practise : texts.play}
          </Primary>
        )
      }
    >
      <Streaks attempts={attempts} today={today} />
      <div class="stepper">
        <Button
          icon="back"
          repeats
          label={texts.earlierMonth}
          onPress={() => choose(addDays(firstOfMonth(chosen), -1))}
        />
        <h2>
          {dayName(chosen, { month: 'long' })} {chosen.slice(0, 4)}
        </h2>
        <Button
          icon="forward"
          repeats
          label={texts.laterMonth}
          refusal={nextMonth > lastDay ? texts.notYet : null}
          onPress={() => choose(nextMonth)}
        />
      </div>
      <Month chosen={chosen} today={today} attemptOn={attemptOn} describe={describe} onChoose={choose} />
      <p class="muted">{texts.about}</p>
    </Screen>
  );
}

export function DailyScreen({ route }: { route: Route }): JSX.Element {
  return <HistoryScreen route={route} title={dailyTexts.value.title} View={Calendar} />;
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { startMatch } from '../../engine/match.ts';
import type { SaveHeader } from '../../storage/save.ts';
import { DealButton } from '../../ui/code/Code.tsx';
import { openNewRun } from '../../ui/code/new-run.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { Choice, Choices } from '../../ui/kit/Choices.tsx';
import { Progress } from '../../ui/kit/fields.tsx';
import { Icon } from '../../ui/kit/Icon.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { bestFirst, inCategory, margin, runsByStanding } from '../../ui/results/ranking.ts';
import { describeMargin, resultTexts } from '../../ui/results/texts.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import type { GameScreens } from '../../ui/screens.ts';
import { appTexts } from '../texts.ts';
import { rankAndDate } from './describe-run.ts';
import { HistoryScreen, type HistoryViewProps } from './HistoryScreen.tsx';
import { HistorySheet } from './HistorySheet.tsx';
import { useMissingPars } from './missing-pars.ts';
import { ProgressPlot } from './ProgressPlot.tsx';
import { plotPoints } from './plot.ts';
import './records.css';
import { StarTally } from './StarTally.tsx';
import { recordTexts } from './texts.ts';

/** What a run is ranked by, in words. */
function describeMerit(screens: GameScreens, { setup, summary, par }: SaveHeader): string {
  const toPar = screens.isFresh?.(setup) ? margin(summary, par) : null;
  return toPar ? describeMargin(toPar) : screens.describeResult(setup, summary);
}

function Best({
  screens,
  best,
  fresh,
}: {
  screens: GameScreens;
  best?: SaveHeader;
  fresh: boolean;
}): JSX.Element {
  const texts = recordTexts.value;
  return (
    <p class="plaque">
      <Icon name="cup" />
      {best ? (
        <>
          <b>{resultTexts.value[fresh ? 'bestAgainstPar' : 'best']}</b>{' '}
          <strong>{describeMerit(screens, best)}</strong>{' '}
          <small>
            {fresh && `${screens.describeResult(best.setup, best.summary)} · `}
            {rankAndDate(screens, best)}
          </small>
        </>
      ) : (
        <>
          <b>{texts.noneYet}</b> <small>{texts.invitation}</small>
        </>
      )}
    </p>
  );
}

function Records({ game, rules, screens, history, gameSwitch }: HistoryViewProps): JSX.Element {
  const texts = recordTexts.value;
  const all = useMemo(() => runsByStanding(history), [history]);
  /** A set-up for each category, the player's own and the last played first. */
  const setups = useMemo(() => {
    const found = new Map<string, unknown>();
    const own = [...all.ranked, ...all.practice].sort((first, second) => second.updatedAt - first.updatedAt);
    for (const { summary, setup } of [...own, ...all.imported]) {
      const checked = found.has(summary.category) ? null : rules.readSetup(setup);
      if (checked?.ok) found.set(summary.category, checked.value);
    }
    const quick = rules.summary(startMatch(rules, screens.quickSetup, 0).state).category;
    return found.has(quick) ? found : found.set(quick, screens.quickSetup);
  }, [all]);
  const [category, setCategory] = useState([...setups.keys()][0] ?? '');
  const [listing, setListing] = useState(false);

  const setup = setups.get(category);
  const fresh = screens.isFresh?.(setup) ?? false;
  const pars = useMissingPars(game, inCategory(all.ranked, category), fresh || listing);
  const [best] = bestFirst(pars.runs, fresh);

  function start(chosen: unknown, notes = {}): void {
    void openNewRun(rules, screens.codeKinds, { setup: chosen, notes, replace: false });
  }

  return (
    <Screen
      title={texts.title}
      subtitle={screens.describeSetup(setup)}
      dock={
        <>
          {gameSwitch}
          {setups.size > 1 && (
            <Choices label={texts.setups}>
              {[...setups].map(([each, itsSetup]) => (
                <Choice
                  key={each}
                  title={texts.runs(inCategory(all.ranked, each).length)}
                  chosen={each === category}
                  onChoose={() => setCategory(each)}
                >
                  <span class="set-up-name">{screens.describeSetup(itsSetup)}</span>
                </Choice>
              ))}
            </Choices>
          )}
        </>
      }
      bar={
        <>
          <Button icon="list" label={texts.history} onPress={() => setListing(true)} />
          <Button icon="calendar" label={appTexts.value.dailyRun} onPress={() => navigate(['daily', game])} />
          <DealButton label={best ? texts.beatIt : texts.play} onPress={() => start(setup)} />
        </>
      }
    >
      {(best || pars.left === 0) && <Best screens={screens} best={best} fresh={fresh} />}
      {pars.left > 0 && <Progress label={texts.pars(pars.left)} value={pars.progress} />}
      <ProgressPlot points={plotPoints(pars.runs, fresh)} describe={(run) => describeMerit(screens, run)} />
      {fresh && <p class="muted">{texts.freshNote}</p>}
      <StarTally game={game} screens={screens} history={history} />
      <screens.RankTables runs={all.ranked} />
      {listing && (
        <HistorySheet
          screens={screens}
          runs={{
            ranked: pars.runs,
            practice: inCategory(all.practice, category),
            imported: inCategory(all.imported, category),
          }}
          best={best}
          onReuse={(run) => start(run.setup, { tourOf: run.id })}
          onClose={() => setListing(false)}
        />
      )}
    </Screen>
  );
}

export function RecordsScreen({ route }: { route: Route }): JSX.Element {
  return <HistoryScreen route={route} title={recordTexts.value.title} View={Records} />;
}

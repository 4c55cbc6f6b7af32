import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { BoardNotes } from '../../../../ui/game/BoardNotes.tsx';
import { PlayScreen, startPlay } from '../../../../ui/game/PlayScreen.tsx';
import type { Session } from '../../../../ui/session/session.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { isSolo } from '../../rules/setup.ts';
import { voyageOf } from '../../rules/voyage.ts';
import { Sea } from '../board/Sea.tsx';
import { type Controls, createControls } from '../controls.ts';
import { ColoursDiffer } from '../dock/CargoText.tsx';
import { Dock } from '../dock/Dock.tsx';
import { createDriver } from '../driver/driver.ts';
import { racingOf } from '../pace/racing.ts';
import { PlanButton, PlannerBoard } from '../planner/Planner.tsx';
import { PlanStatus } from '../planner/PlanStatus.tsx';
import { Result } from '../result/Result.tsx';
import { RivalsResult } from '../rivals/RivalsResult.tsx';
import { throwsSetting } from '../settings.ts';
import { Logbook } from '../sheets/Books.tsx';
import { describeShip } from '../sheets/CargoSheet.tsx';
import { Sheets } from '../sheets/Sheets.tsx';
import { names } from '../texts/names.ts';
import { fetchSteerings, think } from '../think.ts';
import { VoyageResult } from '../voyages/VoyageResult.tsx';
import { wording } from '../wording.ts';
import { planEarlierTour } from './earlier-tour.ts';
import { Guide, ideaFor } from './Guide.tsx';
import { News } from './News.tsx';
import './play.css';
import { Status } from './Status.tsx';

function Notes({ controls }: { controls: Controls }): JSX.Element {
  const idea = useComputed(() => !controls.planner.value && ideaFor(controls)).value;
  return idea ? <Guide controls={controls} idea={idea} /> : <News controls={controls} />;
}

function PlannerNotes({ controls }: { controls: Controls }): JSX.Element | null {
  const idea = useComputed(() => controls.planner.value && ideaFor(controls)).value;
  return (
    idea && (
      <BoardNotes edge="bottom">
        <Guide controls={controls} idea={idea} />
      </BoardNotes>
    )
  );
}

function Ending({ controls }: { controls: Controls }): JSX.Element {
  const { setup, play } = controls;
  const voyage = voyageOf(setup);
  if (voyage) return <VoyageResult play={play} voyage={voyage} />;
  return isSolo(setup) ? <Result play={play} /> : <RivalsResult controls={controls} />;
}

function Position({ controls }: { controls: Controls }): JSX.Element {
  return <p class="unseen">{describeShip(controls.ship.value)}</p>;
}

function start(session: Session<Mercury>): Controls {
  const play = startPlay(
    session,
    createDriver(think, () => throwsSetting.chosen.value),
    wording,
  );
  const { tourOf } = play.notes.peek();
  // The game is whole without either of these.
  if (tourOf) planEarlierTour(play, tourOf).catch(() => {});
  fetchSteerings(play.view.peek().setup).catch(() => {});
  return createControls(play);
}

export function Play({ session }: { session: Session<Mercury> }): JSX.Element {
  const controls = useMemo(() => start(session), [session]);
  const racing = racingOf(session);
  useEffect(racing.follow, [racing]);
  const covered = useSignal(0);
  return (
    <ColoursDiffer value={controls.setup.colours.length > 1}>
      <PlayScreen
        play={controls.play}
        wording={wording}
        title={names.value.game}
        codeInStatus={controls.setup.deal === 'short'}
        status={<PlanStatus controls={controls} otherwise={<Status controls={controls} />} />}
        board={
          <>
            <PlannerBoard controls={controls}>
              {/* biome-ignore lint/a11y: the main button does the same from a keyboard */}
              <div class="sea" onClick={controls.play.stop}>
                <Sea controls={controls} ghost={racing.ships} covered={covered} />
                <Position controls={controls} />
                <BoardNotes edge="bottom" height={covered}>
                  <Notes controls={controls} />
                </BoardNotes>
              </div>
            </PlannerBoard>
            <PlannerNotes controls={controls} />
          </>
        }
        log={<Logbook controls={controls} />}
        tool={<PlanButton controls={controls} />}
        sheets={<Sheets controls={controls} />}
        result={<Ending controls={controls} />}
        onMenu={controls.opener({ kind: 'menu' })}
      >
        <Dock controls={controls} />
      </PlayScreen>
    </ColoursDiffer>
  );
}

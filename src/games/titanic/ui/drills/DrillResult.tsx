import type { JSX } from 'preact';
import { at } from '../../../../engine/lists.ts';
import { gameTexts } from '../../../../ui/game/texts.ts';
import { Button, Primary } from '../../../../ui/kit/Button.tsx';
import { LevelResult } from '../../../../ui/ladder/LevelResult.tsx';
import { MOST_STARS } from '../../../../ui/ladder/ladder.ts';
import { shareResult } from '../../../../ui/results/share.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { DRILL_IDS, DRILLS, type DrillId } from '../../data/drills.ts';
import type { Titanic } from '../../rules/titanic.ts';
import { Liner } from '../board/Liner.tsx';
import { ladder } from '../ladder.ts';
import { focusFor, restingMarks } from '../play/pointing.ts';
import { drillStories, drillTexts } from '../texts/drills.ts';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { describeResult, describeRun, describeSetup } from '../texts/setup.ts';
import { DrillMarks } from './Goal.tsx';

export function DrillResult({ session, id }: { session: Session<Titanic>; id: DrillId }): JSX.Element {
  const texts = drillTexts.value;
  const view = session.view.value;
  const drill = DRILLS[id];
  const { summary } = session.save.value;
  const { stars = 0, achieved, goal } = summary;
  const subtitle = describeSetup(view.setup);
  const marks = restingMarks(view);
  const strayed = drill.whole && drill.cards.some((card) => at(view.cards, card).setsOff > 0);
  const cause =
    drill.watch && view.duty.startsWith('missed')
      ? texts.noWatch
      : strayed
        ? texts.strayed
        : achieved < goal && texts.outOfReach;
  const share = (): void =>
    void shareResult(session, `${names.value.title}: ${subtitle}\n${describeResult(summary)}`);
  const wholeNight = (
    <Primary onPress={() => navigate(['quick', 'titanic'], { replace: true })}>{texts.wholeNight}</Primary>
  );
  return (
    <LevelResult
      session={session}
      ladder={ladder.value}
      night
      title={describeRun(summary)}
      subtitle={subtitle}
      picture={
        <div class="liner-picture">
          <Liner
            position={view}
            marks={marks}
            focus={focusFor(view, marks, [])}
            label={playTexts.value.pictureOnly(view.turn)}
          />
        </div>
      }
      main={id === DRILL_IDS.at(-1) && stars > 0 ? wholeNight : undefined}
      actions={
        <Button icon="share" onPress={share}>
          {gameTexts.value.share}
        </Button>
      }
    >
      <p>
        <b>{stars < MOST_STARS ? texts.forMore : texts.learnt}.</b> {drillStories.value[id][2]}
      </p>
      {cause && (
        <p>
          {stars === 0 && drillStories.value[id][1]} {cause}
        </p>
      )}
      <DrillMarks drill={drill} />
    </LevelResult>
  );
}

import type { GameScreens } from '../../../ui/screens.ts';
import { RANKS } from '../data/night.ts';
import { DEFAULT_SETUP } from '../rules/setup.ts';
import type { Titanic } from '../rules/titanic.ts';
import { Liner } from './board/Liner.tsx';
import { NO_MARKS } from './board/Marks.tsx';
import { codeKinds } from './code-kinds.ts';
import { ladder } from './ladder.ts';
import { Play } from './play/Play.tsx';
import { focusFor, restingMarks } from './play/pointing.ts';
import { RankTables } from './RankTables.tsx';
import { RulesPage } from './RulesPage.tsx';
import { SetupScreen } from './SetupScreen.tsx';
import { describeEvent } from './texts/events.ts';
import { playTexts } from './texts/play.ts';
import { describeResult, describeSetup, rankName } from './texts/setup.ts';

export const screens: GameScreens<Titanic> = {
  quickSetup: DEFAULT_SETUP,
  dailySetups: async () => [{ ...DEFAULT_SETUP, berths: 'shuffled' }],
  ladder,
  ranks: RANKS.map(({ id }) => id),
  codeKinds,
  Setup: SetupScreen,
  Play,
  Board: ({ match: { state }, events }) => (
    <Liner
      position={state.position}
      events={events}
      marks={restingMarks(state.position)}
      focus={
        events.length > 0 || state.position.setup.drill
          ? focusFor(state.position, events.length > 0 ? NO_MARKS : restingMarks(state.position), events)
          : []
      }
      label={playTexts.value.pictureOnly(state.position.turn)}
    />
  ),
  Rules: RulesPage,
  RankTables,
  describeSetup,
  describeResult: (_setup, summary) => describeResult(summary),
  isFresh: (setup) => setup.berths === 'shuffled',
  rankName,
  describeEvent: (event, match) => describeEvent(event, match.state.position),
};

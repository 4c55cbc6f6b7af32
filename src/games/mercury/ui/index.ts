import { at } from '../../../engine/lists.ts';
import type { GameScreens } from '../../../ui/screens.ts';
import { BONUS_TABLE, type Rank, RECORD_TABLE } from '../data/ranks.ts';
import type { Mercury } from '../rules/mercury.ts';
import { DEFAULT_SETUP } from '../rules/setup.ts';
import { codeKinds } from './code-kinds.ts';
import { ladder } from './ladder.ts';
import { dealsAlike } from './plan/calls.ts';
import { Play } from './play/Play.tsx';
import { RankTables } from './RankTables.tsx';
import { ReplayBoard } from './ReplayBoard.tsx';
import { Rules } from './Rules.tsx';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { describeEvent } from './texts/events.ts';
import { names } from './texts/names.ts';
import { describeResult, describeSetup, resultTexts } from './texts/result.ts';
import { think } from './think.ts';

export const screens: GameScreens<Mercury> = {
  quickSetup: DEFAULT_SETUP,
  dailySetups: (seed, weekday) => think('dailySetups', { seed, weekday }),
  ladder,
  ranks: RECORD_TABLE.ranks.flatMap((rank, row) => [rank, at(BONUS_TABLE.ranks, row)]),
  codeKinds,
  Setup: SetupScreen,
  Play,
  Board: ReplayBoard,
  Rules,
  RankTables,
  describeSetup,
  describeResult,
  isFresh: (setup) => setup.deal === 'fresh',
  reuseLabel: (setup) => (dealsAlike(setup) ? resultTexts.value.tourAgain : null),
  rankName: (rank) => names.value.ranks[rank as Rank] ?? rank,
  describeEvent: (event, { setup }) => describeEvent(setup, event),
};

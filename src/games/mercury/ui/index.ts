import type { GameScreens } from '../../../ui/screens.ts';
import type { Rank } from '../data/ranks.ts';
import type { Mercury } from '../rules/mercury.ts';
import { DEFAULT_SETUP } from '../rules/setup.ts';
import { dealsAlike } from './plan/calls.ts';
import { Play } from './play/Play.tsx';
import { RankTables } from './RankTables.tsx';
import { ReplayBoard } from './ReplayBoard.tsx';
import { Rules } from './Rules.tsx';
import { PRESETS } from './setup/choices.ts';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { describeEvent } from './texts/events.ts';
import { describeSetup, names } from './texts/names.ts';
import { describeResult, resultTexts } from './texts/result.ts';

export const screens: GameScreens<Mercury> = {
  quickSetup: DEFAULT_SETUP,
  dailySetup: { ...DEFAULT_SETUP, deal: 'fresh' },
  guided: { setup: PRESETS.first, seed: 7 },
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

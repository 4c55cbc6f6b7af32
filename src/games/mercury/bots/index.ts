import type { CommonTasks, Tasks } from '../../../engine/tasks.ts';
import type { Setup } from '../rules/setup.ts';
import { decide } from './captain.ts';
import { hint } from './hint.ts';
import { split } from './pace.ts';
import { par } from './par.ts';
import { review } from './review/review.ts';
import { dailySetups, shortDeal } from './short-deal.ts';
import { steerings } from './steering.ts';

export type { HintReason } from './hint.ts';
export type { Memory } from './orders.ts';
export type { RunReview } from './review/types.ts';

export const tasks = { decide, par, hint, review, dailySetups, shortDeal, split, steerings } satisfies Tasks &
  CommonTasks<Setup>;

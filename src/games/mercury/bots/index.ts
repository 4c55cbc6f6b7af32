import type { CommonTasks, Tasks } from '../../../engine/tasks.ts';
import type { Setup } from '../rules/setup.ts';
import { decide } from './captain.ts';
import { hint } from './hint.ts';
import { par } from './par.ts';

export type { Decision, Question } from './captain.ts';
export type { Hint, HintReason } from './hint.ts';
export type { Memory } from './orders.ts';

export const tasks = { decide, par, hint } satisfies Tasks & CommonTasks<Setup>;

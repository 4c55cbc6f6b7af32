import type { Position } from './state.ts';

/** The whole table, without the seed. */
export type View = Position;

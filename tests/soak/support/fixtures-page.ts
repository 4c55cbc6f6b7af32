import { replayFixtures } from './replay-fixtures.ts';

Object.assign(window, { replayFixtures });

import type { Rules } from '../../../engine/rules.ts';
import { type Mercury, mercury } from './mercury.ts';

export { refusalTexts } from './refusals.ts';

export const editions: readonly Rules<Mercury>[] = [mercury];

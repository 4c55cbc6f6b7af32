import type { Rules } from '../../../engine/rules.ts';
import { type Titanic, titanic } from './titanic.ts';

export { refusalTexts } from './refusals.ts';

export const editions: readonly Rules<Titanic>[] = [titanic];

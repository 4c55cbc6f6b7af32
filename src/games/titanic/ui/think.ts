import { thinker } from '../../../ui/thinking/think.ts';

export const think = thinker('titanic', () => import('../bots/index.ts'));

import { thinker } from '../../../ui/thinking/think.ts';

export const think = thinker('mercury', () => import('../bots/index.ts'));

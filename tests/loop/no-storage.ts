import { vi } from 'vitest';

vi.mock('../../src/storage/keeper.ts', () => ({ keep: () => ({ store: async () => {} }) }));

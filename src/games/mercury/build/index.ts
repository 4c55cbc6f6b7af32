import { traceCoastline } from './coastline.ts';

export const generated = { coastline: traceCoastline };

export const workers = { 'chart-worker': 'ui/chart/render/worker.ts' };

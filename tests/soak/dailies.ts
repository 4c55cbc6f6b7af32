import assert from 'node:assert/strict';
import { range } from '../../src/engine/lists.ts';
import { addDays } from '../../src/ui/results/days.ts';
import { checkDaily, dailyOf } from '../records/dailies.ts';

export default async function () {
  const losses = [];
  let slowest = 0;
  for (const day of range(365).map((passed) => addDays('2027-01-01', passed))) {
    process.env.TZ = 'Pacific/Kiritimati';
    const before = process.cpuUsage();
    const setup = await dailyOf(day);
    slowest = Math.max(slowest, process.cpuUsage(before).user / 1000);
    process.env.TZ = 'Pacific/Pago_Pago';
    assert.deepEqual(await dailyOf(day), setup);
    losses.push(checkDaily(day, setup));
  }
  const percents = losses.filter(Boolean).map((loss) => Math.round(loss * 100));
  return {
    'short deals': percents.length,
    'nearest-first loses, %': [Math.min(...percents), Math.max(...percents)],
    'slowest deal, ms of processor time': Math.round(slowest),
  };
}

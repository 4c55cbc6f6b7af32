import { parseArgs } from 'node:util';
import { type Figure, PARTS } from './parts.ts';
import { rounded } from './statistics.ts';

function readOptions() {
  try {
    const { values } = parseArgs({
      options: { json: { type: 'boolean' }, only: { type: 'string', multiple: true } },
    });
    const unknown = values.only?.find((name) => !Object.hasOwn(PARTS, name));
    if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
    return values;
  } catch (error) {
    console.error(
      `${error.message}\nUsage: npm run bench -- [--json] [--only ${Object.keys(PARTS).join('|')}]...`,
    );
    process.exit(2);
  }
}

const { json, only = Object.keys(PARTS) } = readOptions();
const figures: Record<string, Figure> = {};
for (const name of only) {
  console.error(`Measuring: ${name}`);
  Object.assign(figures, await PARTS[name]());
}

for (const { label, value, unit, target, met, detail = {} } of Object.values(figures)) {
  const readings = Object.entries(detail).map(([name, reading]) => `${name} ${rounded(reading)}`);
  console.log(
    label.padEnd(58),
    `${rounded(value)} ${unit}`.padStart(17),
    ` ${target.padEnd(16)}`,
    met ? 'met   ' : 'MISSED',
    readings.join(', '),
  );
}
if (json)
  console.log(JSON.stringify(figures, (_, value) => (typeof value === 'number' ? rounded(value) : value)));

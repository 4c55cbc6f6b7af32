import { parseArgs } from 'node:util';

/** A part throws when it finds a fault, and otherwise returns its figures. */
export type Part = () => Promise<Record<string, unknown>>;

// Every file in tests/soak is a part, named after its file.
const files = import.meta.glob<Part>('../*.ts', { import: 'default' });
const parts = new Map(
  Object.entries(files).map(([path, load]) => [path.replace(/^\.\.\/|\.ts$/g, ''), load]),
);

function chosenParts(): string[] {
  try {
    const { only } = parseArgs({ options: { only: { type: 'string', multiple: true } } }).values;
    const unknown = only?.find((name) => !parts.has(name));
    if (unknown !== undefined) throw new Error(`There is no part named "${unknown}".`);
    return only ?? [...parts.keys()];
  } catch (error) {
    console.error(`${error.message}\nUsage: npm run soak -- [--only ${[...parts.keys()].join('|')}]...`);
    process.exit(2);
  }
}

const failed: string[] = [];
for (const name of chosenParts()) {
  console.log(`\n${name}`);
  const started = performance.now();
  try {
    const figures = await (await parts.get(name)!())();
    for (const [label, value] of Object.entries(figures ?? {}))
      console.log(`  ${label}: ${JSON.stringify(value)}`);
    console.log(`  passed in ${Math.round((performance.now() - started) / 1000)} s`);
  } catch (error) {
    failed.push(name);
    console.error('  FAILED:', error);
  }
}
console.log(failed.length > 0 ? `\nFailed: ${failed.join(', ')}` : '\nEvery part passed.');
process.exit(failed.length > 0 ? 1 : 0);

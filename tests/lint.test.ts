import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const IMPORTS = 'noRestrictedImports';
const GLOBALS = 'noRestrictedGlobals';
const PROPERTIES = 'noJsRestrictedProperties';
const importing = (path) => `import { thing } from '${path}';\n\nexport const planted = thing;\n`;
const using = (code) => `export const planted = ${code};\n`;
const PURE = ['engine', 'games/mercury/data', 'games/mercury/rules', 'games/titanic/bots'];

/** A folder of src, a file planted there, and the rule that must refuse it, if any. */
const CASES = [
  ['engine', importing('../games/index.ts'), IMPORTS],
  ['engine', importing('../storage/save.ts'), IMPORTS],
  ['storage', importing('../games/index.ts'), IMPORTS],
  ['storage', importing('../ui/routes.ts'), IMPORTS],
  ['service-worker', importing('../games/index.ts'), IMPORTS],
  ['ui', importing('../games/mercury/rules/index.ts'), IMPORTS],
  ['ui', importing('../app/screens.ts'), IMPORTS],
  ['games/mercury/data', importing('../rules/state.ts'), IMPORTS],
  ['games/mercury/rules', importing('../bots/helm.ts'), IMPORTS],
  ['games/mercury/rules', importing('preact'), IMPORTS],
  ['games/mercury/rules', importing('../../titanic/rules/index.ts'), IMPORTS],
  ['games/mercury/bots', importing('../ui/texts.ts'), IMPORTS],
  ['games/titanic/ui', importing('../../mercury/ui/texts.ts'), IMPORTS],
  ['games/titanic/ui', importing('../../../app/screens.ts'), IMPORTS],
  ['games/titanic/ui', importing('../../index.ts'), IMPORTS],
  ['games/mercury/rules/conditions', importing('../../../index.ts'), IMPORTS],
  ['games/mercury/ui/chart', importing('../../../third/data/board.ts'), IMPORTS],
  ['app', importing('../games/third/game.ts'), IMPORTS],
  ['app', importing('../games/mercury/rules/index.ts'), IMPORTS],
  ['cli', importing('../ui/routes.ts'), IMPORTS],
  ...PURE.flatMap((folder) => [
    [folder, using('Math.random()'), PROPERTIES],
    [folder, using('Math.exp(2)'), PROPERTIES],
    [folder, using("'a'.localeCompare('b')"), PROPERTIES],
    [folder, using('Date.now()'), GLOBALS],
    [folder, using('document.title'), GLOBALS],
  ]),
  ['games/mercury/bots', importing('../rules/state.ts'), null],
  ['games/mercury/ui', importing('../../../ui/routes.ts'), null],
  ['games/mercury/rules/conditions', importing('../index.ts'), null],
  ['games/mercury/ui/chart', importing('../../bots/index.ts'), null],
  ['app', importing('../games/index.ts'), null],
  ['app', using('Math.random()'), null],
].map(([folder, code, rule], index) => ({ file: `src/${folder}/planted-${index}.ts`, folder, code, rule }));

let root;
let findings;

beforeAll(() => {
  root = mkdtempSync(join(tmpdir(), 'seven-feet-lint-'));
  const config = JSON.parse(readFileSync(new URL('../.biome.json', import.meta.url), 'utf8'));
  writeFileSync(join(root, 'biome.json'), JSON.stringify({ ...config, vcs: { enabled: false } }));
  for (const { file, code } of CASES) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), code);
  }
  const biome = createRequire(import.meta.url).resolve('@biomejs/biome/bin/biome');
  const flags = ['lint', '--reporter=github', '--max-diagnostics=none', 'src'];
  const { stdout } = spawnSync(process.execPath, [biome, ...flags], { cwd: root, encoding: 'utf8' });
  findings = stdout.replaceAll('\\', '/').split('\n');
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

test.each(CASES)('in $folder, $code gets $rule', ({ file, rule }) => {
  const errors = findings.filter((line) => line.startsWith('::error') && line.includes(file));
  if (rule) expect(errors.join('\n')).toContain(rule);
  else expect(errors).toEqual([]);
});

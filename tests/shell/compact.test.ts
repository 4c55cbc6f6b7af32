import { readdirSync } from 'node:fs';
import { resolve } from 'node:path';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { arranged } from '../../src/build/compact/arrange.ts';
import { compacted } from '../../src/build/compact/compact.ts';
import { transliterated } from '../../src/build/compact/transliterate.ts';

/** What a module without imports leaves in `out`. */
function run(script) {
  const out = {};
  new Function('out', script)(out);
  return out;
}

test('a text in Latin letters reads as it was written, whatever else is in it', () => {
  const letter = fc.constantFrom(...'аЯёЁЖщzQX`$\\{}\r\n\0\u00a0«⚓', '🚢');
  fc.assert(
    fc.property(fc.string({ unit: letter }), fc.string({ unit: letter }), (text, name) => {
      const written = JSON.stringify(text).slice(1, -1).replace(/[`$]/g, '\\$&');
      const script = `out.say=function(n){return\`${written}я\${n}\${\`да\`}${written}\`}`;
      expect(transliterated(script)).not.toContain('`да`');
      expect(run(transliterated(script)).say(name)).toBe(`${text}я${name}да${text}`);
    }),
  );
});

test('tagged templates, patterns and keys stay as they are', () => {
  const { all } = run(transliterated('out.all=[String.raw`да\\n`,/да/.source,{"да":1}]'));
  expect(all).toEqual(['да\\n', 'да', { да: 1 }]);
});

test.each([
  ['the same keys', '{a:`a`,b:{c:`c`,"d-e":[`d`]}}', '{a:`а`,b:{c:`ц`,"d-e":[`д`]}}'],
  ['another order', '{a:`a`,b:`b`}', '{b:`б`,a:`а`}'],
  ['numbers as keys', '{2:`b`,1:`a`,"0":`c`}', '{2:`б`,1:`а`,"0":`ц`}'],
  ['a key more', '{a:`a`}', '{a:`а`,b:`б`}'],
  ['a key less', '{a:`a`,b:`b`}', '{a:`а`}'],
  ['a spread', '{...{a:`a`},b:`b`}', '{...{a:`а`},b:`б`}'],
  ['a sequence and a later function', '{a:(0,f()),b:{}}', '{a:(0,f()+`а`),b:{}}'],
  ['lists of objects', '{a:[{b:`b`}]}', '{a:[{b:`б`}]}'],
])('a table with %s survives the move', (_, en, ru) => {
  const script = `function t(e,n){return[e,n]}var x=t(${en},${ru});function f(){return 1}out.x=x;`;
  expect(arranged(script)).not.toContain(`t(${en}`);
  expect(JSON.stringify(run(arranged(script)))).toBe(JSON.stringify(run(script)));
});

test('every table of the app’s texts is the same once compacted, in both languages', async () => {
  const files = readdirSync('src', { recursive: true }).filter((file) => /texts([\\/].*)?\.ts$/.test(file));
  const entry = [
    `import { settings } from ${JSON.stringify(resolve('src/ui/settings.ts'))};`,
    ...files.map((file, index) => `import * as m${index} from ${JSON.stringify(resolve('src', file))};`),
    `for (const language of ['en', 'ru']) {
      settings.value = { ...settings.value, language };
      out[language] = JSON.stringify([${files.map((_, index) => `m${index}`)}], (_, text) => {
        try { return typeof text === 'function' ? [text(2, 3, 5, 7)] : text } catch { return 'takes no numbers' }
      });
    }`,
  ].join('\n');
  const { output } = await build({
    configFile: false,
    logLevel: 'silent',
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === 'entry' ? id : null),
        load: (id) => (id === 'entry' ? entry : null),
      },
    ],
    build: { write: false, rolldownOptions: { input: 'entry' } },
  });
  const script = output[0].code;
  expect(script).toContain('Продолжить');
  expect(compacted(script)).not.toContain('Продолжить');
  const texts = run(script);
  expect(texts.ru).toContain('Продолжить');
  expect(texts.ru.length).toBeGreaterThan(30_000);
  expect(run(compacted(script))).toEqual(texts);
});

import type { ESTree } from 'vite';
import { CYRILLIC, edited, parsed, type ScriptEdit } from './edits.ts';

/** Gives a translation that was written as lists of values the keys of its original. */
const WITH_KEYS =
  'function $$k(e,t){return Array.isArray(t)&&!Array.isArray(e)?' +
  'Object.fromEntries(Object.keys(e).map((n,r)=>[n,$$k(e[n],t[r])])):t}' +
  'function $$b(e,t){return[e,$$k(e,t)]}';

/** The properties of an object written out as `{name: value, …}`, or null for anything else. */
function fieldsOf(node: ESTree.Node): { name: string; value: ESTree.Node }[] | null {
  if (node.type !== 'ObjectExpression') return null;
  const fields = node.properties.flatMap((field) => {
    if (field.type !== 'Property' || field.computed || field.method || field.kind !== 'init') return [];
    const name = field.key.type === 'Identifier' ? field.key.name : 'value' in field.key && field.key.value;
    // An object lists keys like numbers first, whatever the order written.
    return typeof name === 'string' && !/^\d/.test(name) ? [{ name, value: field.value }] : [];
  });
  return fields.length === node.properties.length ? fields : null;
}

/**
 * Puts like beside like, since gzip looks back only 32 kB and fits its codes to a stretch at a time:
 * functions first, and last the texts of each `translated({…}, {…})`, English and then Russian.
 * A function declaration means the same anywhere in its module, so whatever moves is or becomes one.
 */
export function arranged(script: string): string {
  const sourceOf = ({ start, end }: ESTree.Span): string => script.slice(start, end);

  function withoutKeys(original: ESTree.Node, translation: ESTree.Node): string {
    const [ours, theirs] = [fieldsOf(original), fieldsOf(translation)];
    const values = theirs?.flatMap(({ name, value }, index) =>
      ours?.[index]?.name === name ? [withoutKeys(ours[index].value, value)] : [],
    );
    const alike = values && values.length === ours?.length && values.length === theirs?.length;
    return alike ? `[${values.join()}]` : sourceOf(translation);
  }

  const edits: ScriptEdit[] = [];
  let functions = '';
  let english = '';
  let russian = '';
  for (const node of parsed(script).body) {
    if (node.type === 'FunctionDeclaration') {
      functions += sourceOf(node);
      edits.push({ start: node.start, end: node.end, text: '' });
    }
    for (const { init } of node.type === 'VariableDeclaration' ? node.declarations : []) {
      const [en, ru] = init?.type === 'CallExpression' ? init.arguments : [];
      if (en?.type !== 'ObjectExpression' || ru?.type !== 'ObjectExpression') continue;
      if (!CYRILLIC.test(sourceOf(ru))) continue;
      const name = `$$${en.start.toString(36)}`;
      english += `function ${name}e(){return${sourceOf(en)}}`;
      russian += `function ${name}r(){return${withoutKeys(en, ru)}}`;
      edits.push({ start: en.start, end: ru.end, text: `...$$b(${name}e(),${name}r())` });
    }
  }
  return `${functions}${english && WITH_KEYS}${edited(script, edits)}\n${english}${russian}`;
}

import { type ESTree, Visitor } from 'vite';
import { CYRILLIC, edited, parsed, type ScriptEdit } from './edits.ts';

/** Pairs of letters that change places, so that Latin letters in a Russian text come back too. */
const PAIRS =
  'аaбbвvгgдdеeжjзzиiйqкkлlмmнnоoпpрrсsтtуuфfхhцcчxыyьwшWщQъZэEюUяYёJАAБBВVГGДDИIКKЛLМMНNОOПPРRСSТTЭFХHЧCУX';
const TAG = '$$r';
const DECODER =
  `var $$p={};[...'${PAIRS}'].map((e,t,n)=>$$p[e]=n[t^1]);` +
  `function ${TAG}(e,...t){return String.raw({raw:e.map(e=>e.replace(/./g,e=>$$p[e]??e))},...t)}`;

function swapped(text: string): string {
  return text.replace(/./g, (letter) => PAIRS[PAIRS.indexOf(letter) ^ 1] ?? letter);
}

function escaped(text: string): string {
  return text.replace(/[\\`]|\$\{/g, '\\$&').replaceAll('\r', '\\r');
}

/**
 * Spells Russian texts in Latin letters, which the script turns back as it reads them. In UTF-8 a Russian
 * letter takes two bytes, and gzip wins back only part of that. The minifier writes every text as a template.
 */
export function transliterated(script: string): string {
  const tagged = new Set<ESTree.TemplateLiteral>();
  const edits: ScriptEdit[] = [];
  new Visitor({
    TaggedTemplateExpression: ({ quasi }) => void tagged.add(quasi),
    TemplateLiteral(template): void {
      const { start, quasis } = template;
      if (tagged.has(template) || !quasis.some(({ value }) => CYRILLIC.test(value.raw))) return;
      edits.push({ start, end: start, text: /[\w$]/.test(script.charAt(start - 1)) ? ` ${TAG}` : TAG });
      for (const { start, end, value } of quasis)
        edits.push({ start, end, text: escaped(swapped(value.cooked ?? '')) });
    },
  }).visit(parsed(script));
  return DECODER + edited(script, edits);
}

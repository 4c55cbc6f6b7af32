import { type ESTree, parseSync } from 'vite';

export const CYRILLIC = /\p{Script=Cyrillic}/u;

/** What to put in place of a stretch of a script. */
export interface ScriptEdit {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

export function parsed(script: string): ESTree.Program {
  const { program, errors } = parseSync('script.mjs', script);
  if (errors[0]) throw new SyntaxError(errors[0].message);
  return program;
}

/** The edits must not overlap. */
export function edited(script: string, edits: readonly ScriptEdit[]): string {
  let done = 0;
  let result = '';
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += script.slice(done, start) + text;
    done = end;
  }
  return result + script.slice(done);
}

const STRING = /"(?:[^"\\]|\\.)*"/g;
/** Any character that an editor, mail or a chat's markup might touch, or that means something in JSON. */
const FRAGILE = /[^A-Za-z0-9./+-]/g;
const PLAIN_STRING = /^"[A-Za-z0-9./+-]*"$/;

function escaped(sign: string): string {
  return `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** JSON in plain ASCII, with not one space in it, so that whitespace and encoding can never change a name. */
export function plainJson(value: unknown): string {
  return JSON.stringify(value).replace(STRING, (literal) =>
    PLAIN_STRING.test(literal) ? literal : `"${String(JSON.parse(literal)).replace(FRAGILE, escaped)}"`,
  );
}

/** Undefined for anything but JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

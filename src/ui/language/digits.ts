const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero to nine, and some rows adjoin. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** A whole number as people type it: in the digits of any script, grouped or not. Otherwise NaN. */
export function readWholeNumber(typed: string): number {
  const plain = typed
    .replace(/\p{Cf}/gu, '')
    .replace(/\p{Nd}/gu, (digit) => String(valueOfDigit(digit)))
    .trim()
    .replace(/[\s,.'’٬،，．]/g, ' ');
  // In India all groups but the last are of two: 2,50,000.
  return /^\d+(( \d{3})*|( \d\d)+ \d{3})$/.test(plain) ? Number(plain.replaceAll(' ', '')) : Number.NaN;
}

const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in a row from zero to nine, and some rows adjoin. */
function valueOfDigit(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let zero = code;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return (code - zero) % 10;
}

/** The text with its digits, of whatever script, as 0 to 9, and without invisible marks. */
export function plainDigits(typed: string): string {
  return typed.replace(/\p{Cf}/gu, '').replace(/\p{Nd}/gu, (digit) => String(valueOfDigit(digit)));
}

/** A whole number as people type it: in the digits of any script, grouped or not. Otherwise NaN. */
export function readWholeNumber(typed: string): number {
  const plain = plainDigits(typed)
    .trim()
    .replace(/[\s,.'’٬،，．]/g, ' ');
  // In India all groups but the last are of two: 2,50,000.
  return /^\d+(( \d{3})*|( \d\d)+ \d{3})$/.test(plain) ? Number(plain.replaceAll(' ', '')) : Number.NaN;
}

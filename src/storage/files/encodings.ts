const SAMPLE = 65_536;

/** Our files are ASCII, so in UTF-16 every other byte is zero. UTF-32 reads as UTF-16 with NULs between. */
function wideEncoding(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const length = Math.min(bytes.length, SAMPLE);
  let lean = 0;
  for (let index = 0; index < length; index++) if (bytes[index] === 0) lean += index % 2 === 1 ? 1 : -1;
  if (Math.abs(lean) <= length / 16) return null;
  return lean > 0 ? 'utf-16le' : 'utf-16be';
}

/** Russian letters come in runs, while accented Latin ones stand alone. */
function legacyEncoding(bytes: Uint8Array): string {
  const isLetter = (index: number): boolean => (bytes[index] ?? 0) >= 0xc0;
  const russian = bytes.some((_, index) => isLetter(index) && isLetter(index + 1) && isLetter(index + 2));
  return russian ? 'windows-1251' : 'windows-1252';
}

/** A file's text, in whatever encoding an editor or a mail app left it. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const wide = wideEncoding(bytes);
    // As a stream, so that a last character cut in half is dropped and does not change the guess.
    return new TextDecoder(wide ?? 'utf-8', { fatal: wide === null }).decode(bytes, { stream: true });
  } catch {
    return new TextDecoder(legacyEncoding(bytes)).decode(bytes, { stream: true });
  }
}

/** In characters, each of which may take four of the 255 bytes that a file system allows. */
const LONGEST_PART = 40;

/** Letters and digits joined by hyphens, so that no name can become a path, a flag or another ending. */
export function fileName(parts: readonly string[], date: Date): string {
  const day = [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
    String(part).padStart(2, '0'),
  );
  const words = parts.flatMap(
    (part) =>
      [...part.normalize()]
        .slice(0, LONGEST_PART)
        .join('')
        .match(/[\p{L}\p{N}]+/gu) ?? [],
  );
  return ['seven-feet', ...words, ...day].join('-');
}

import { seedFromText } from '../../engine/chance.ts';

/** Of a file's entries and its settings, each as `plainJson` writes it. Line breaks do not count. */
export function checksumOf(texts: readonly string[]): number {
  return texts.reduce((sum, text) => (sum + seedFromText(text.replaceAll('\n', ''))) >>> 0, 0);
}

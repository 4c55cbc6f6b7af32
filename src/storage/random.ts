// `randomUUID` is missing on plain http, while `getRandomValues` is everywhere.

/** Sixteen hexadecimal digits. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function randomSeed(): number {
  return Number.parseInt(randomId().slice(0, 8), 16);
}

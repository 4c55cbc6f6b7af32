export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isOneOf<Value>(value: unknown, values: readonly Value[]): value is Value {
  return values.some((known) => known === value);
}

export function isWholeNumber(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
}

/** Seeds are the whole numbers from 0 to this. */
export const LARGEST_SEED = 0xffffffff;

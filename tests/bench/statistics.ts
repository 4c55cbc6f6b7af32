export function percentile(values: number[], share: number): number {
  if (values.length === 0) throw new Error('Nothing was measured');
  return values.toSorted((first, second) => first - second)[Math.ceil(values.length * share) - 1];
}

export const median = (values: number[]) => percentile(values, 0.5);

export const rounded = (value: number) => Math.round(value * 100) / 100;

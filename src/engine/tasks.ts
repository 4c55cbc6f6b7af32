/** Reports a long task's progress from 0 to 1, with its findings so far if it has any. */
export type Report<Partial = never> = (progress: number, partial?: Partial) => void;

/** A game's thinking, by name. Inputs and results are plain data, since they cross to a worker. */
export type Tasks = Record<string, (input: never, report: Report<unknown>) => unknown>;

/** A run to be measured. Par's player is shown views only, never this seed. */
export interface ParInput<Setup = unknown> {
  readonly edition: number;
  readonly setup: Setup;
  readonly seed: number;
}

/** Every game offers par: the log of its strongest computer player on the same deal and dice. */
export type CommonTasks<Setup = unknown> = {
  par(input: ParInput<Setup>, report: Report): readonly string[];
};

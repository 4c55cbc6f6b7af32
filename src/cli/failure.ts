/** A fault that the person at the terminal can put right. It is printed as one line, without a stack. */
export class Failure extends Error {}

/** The system's name for a fault, such as `ENOENT`. */
export function codeOf(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

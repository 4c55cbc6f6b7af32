import workerAddress from 'virtual:thinking-worker';
import type { Report, Tasks } from '../../engine/tasks.ts';
import { setRunningTimeout } from '../../storage/timeout.ts';
import type { TaskReply, TaskRequest } from './messages.ts';

/** Tasks report progress far more often than this, so a worker silent for so long is stuck. */
const SILENCE_MILLISECONDS = 10_000;
/** In a row. */
const MOST_FAILURES = 2;

interface Waiting {
  readonly report: Report<unknown>;
  resolve(result: unknown): void;
  reject(): void;
}

const waiting = new Map<number, Waiting>();
let worker: Worker | null = null;
let failures = 0;
let lastId = 0;
let stopWatching: (() => void) | undefined;

function giveUpOnWorker(): void {
  failures++;
  worker?.terminate();
  worker = null;
  for (const { reject } of waiting.values()) reject();
  waiting.clear();
  watch();
}

function watch(): void {
  stopWatching?.();
  // A hidden page's worker may be paused while its timers still run.
  if (waiting.size > 0 && !document.hidden)
    stopWatching = setRunningTimeout(giveUpOnWorker, SILENCE_MILLISECONDS);
}

function receive({ data }: MessageEvent<TaskReply>): void {
  if (data.kind === 'result') failures = 0;
  const asker = waiting.get(data.id);
  if (data.kind === 'progress') asker?.report(data.progress, data.partial);
  else waiting.delete(data.id);
  if (data.kind === 'result') asker?.resolve(data.result);
  if (data.kind === 'failure') asker?.reject();
  watch();
}

function askWorker(request: Omit<TaskRequest, 'id'>, report: Report<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    if (failures >= MOST_FAILURES) throw new Error('The worker keeps failing');
    worker ??= Object.assign(new Worker(workerAddress, { type: 'module' }), {
      onmessage: receive,
      onerror: giveUpOnWorker,
    });
    document.addEventListener('visibilitychange', watch);
    worker.postMessage({ ...request, id: ++lastId } satisfies TaskRequest);
    waiting.set(lastId, { report, resolve, reject });
    if (waiting.size === 1) watch();
  });
}

type PartialOf<Task> = Task extends (input: never, report: Report<infer Partial>) => unknown
  ? Partial
  : never;

export type Think<GameTasks> = <Name extends keyof GameTasks & string>(
  task: Name,
  input: GameTasks[Name] extends (input: infer Input, report: never) => unknown ? Input : never,
  report?: Report<PartialOf<GameTasks[Name]>>,
) => Promise<GameTasks[Name] extends (...parameters: never) => infer Result ? Result : never>;

/** Runs a game's tasks in the worker. If that fails they run on the page, so the game goes on. */
export function thinker<GameTasks>(
  game: string,
  load: () => Promise<{ tasks: GameTasks }>,
): Think<GameTasks> {
  async function think(task: string, input: never, report: Report<unknown> = () => {}): Promise<unknown> {
    try {
      return await askWorker({ game, task, input }, report);
    } catch {
      return ((await load()).tasks as Tasks)[task]?.(input, report);
    }
  }
  return think as Think<GameTasks>;
}

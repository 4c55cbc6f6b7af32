import type { Tasks } from '../engine/tasks.ts';
import { GAMES, isGameId } from '../games/index.ts';
import type { TaskReply, TaskRequest } from '../ui/thinking/messages.ts';

function answer(message: TaskReply): void {
  postMessage(message);
}

addEventListener('message', async ({ data: { id, game, task, input } }: MessageEvent<TaskRequest>) => {
  try {
    const tasks = isGameId(game) ? ((await GAMES[game].bots()).tasks as Tasks) : {};
    const run = tasks[task];
    if (!run) throw new Error(`${game} has no task named ${task}`);
    const result = run(input as never, (progress, partial) =>
      answer({ id, kind: 'progress', progress, partial }),
    );
    answer({ id, kind: 'result', result });
  } catch {
    // The page runs the task again itself, where a real fault shows its error.
    answer({ id, kind: 'failure' });
  }
});

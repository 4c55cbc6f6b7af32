import type { Tasks } from '../engine/tasks.ts';
import { GAMES, isGameId } from '../games/index.ts';
import type { Answer, Question } from '../ui/thinking/messages.ts';

function answer(message: Answer): void {
  postMessage(message);
}

addEventListener('message', async ({ data: { id, game, task, input } }: MessageEvent<Question>) => {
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

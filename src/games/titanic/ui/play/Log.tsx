import type { JSX } from 'preact';
import { capitalised } from '../../../../ui/language/phrases.ts';
import { navigate } from '../../../../ui/routes.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Night } from '../driver/types.ts';
import { names } from '../texts/names.ts';
import { playTexts } from '../texts/play.ts';
import { Lines, linesOf } from './News.tsx';

/** Every turn on which something happened, the latest first. Each line leads to its rule. */
export function Log({ play }: { play: Night }): JSX.Element {
  const view = play.view.value;
  const byTurn: GameEvent[][] = [[]];
  for (const event of play.history.value.flat()) {
    if (event.type === 'turn') byTurn.push([]);
    byTurn.at(-1)?.push(event);
  }
  const turns = byTurn
    .map((events, index) => ({ turn: index + 1, lines: linesOf(view, events, true) }))
    .filter(({ lines }) => lines.length > 0);
  if (turns.length === 0) return <p class="muted">{playTexts.value.logEmpty}</p>;
  return (
    <>
      {turns.toReversed().map(({ turn, lines }) => (
        <div key={turn} class="log-turn">
          <h2>{capitalised(names.value.turn(turn))}</h2>
          {lines.map((line, index) => (
            <button
              key={index}
              type="button"
              onClick={() => navigate(['rules', 'titanic', line.topic ?? 'turn'])}
            >
              <Lines lines={[line]} />
            </button>
          ))}
        </div>
      ))}
    </>
  );
}

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { at } from '../../../engine/lists.ts';
import type { Play } from '../../../ui/loop/play.ts';
import { type Dot, isPort } from '../data/board.ts';
import type { Setup } from '../rules/setup.ts';
import { activeShips, type Ship } from '../rules/state.ts';
import { opening, withCourse } from './driver/decisions.ts';
import type { QuestionOf } from './driver/questions.ts';
import type { MercuryPlay } from './driver/types.ts';
import { splitAt } from './plan/calls.ts';
import type { Term } from './texts/terms.ts';

export type OpenSheet =
  | {
      readonly kind:
        | 'menu'
        | 'standings'
        | 'logbook'
        | 'ledger'
        | 'dice'
        | 'cargo'
        | 'broker'
        | 'pace'
        | 'end';
    }
  | { readonly kind: 'terms'; readonly terms: readonly Term[] }
  | { readonly kind: 'dot'; readonly dot: Dot };

/** Everything that the screen's parts work with. */
export interface Controls {
  readonly play: Play<MercuryPlay>;
  readonly setup: Setup;
  /** The ship that the screen is about: the one gliding, or else the one asked about. */
  readonly ship: ReadonlySignal<Ship>;
  /** Her ports in order, beginning with the one that is chosen. */
  readonly tour: ReadonlySignal<readonly Dot[]>;
  /** The planner's question, while it is open. */
  readonly planner: ReadonlySignal<QuestionOf<'plan'> | null>;
  readonly sheet: Signal<OpenSheet | null>;
  /** With `next`, a new call goes before the rest of the plan. */
  openPlanner(next?: boolean): void;
  /** Gives a handler that opens a sheet, or closes it for null. */
  opener(sheet: OpenSheet | null): () => void;
  /** Gives a handler that answers "what is this?". */
  explainer(...terms: Term[]): () => void;
}

export function createControls(play: Play<MercuryPlay>): Controls {
  const sheet = signal<OpenSheet | null>(null);
  const opener = (next: OpenSheet | null) => (): void => {
    sheet.value = next;
  };
  const ship = computed(() => {
    const gliding = play.showing.value.find((event) => event.type === 'sailed')?.ship;
    return (
      play.view.value.ships[gliding ?? -1] ?? play.question.value?.ship ?? at(activeShips(play.view.value), 0)
    );
  });
  return {
    play,
    setup: play.view.peek().setup,
    ship,
    tour: computed(() => {
      const chosen = play.question.value?.kind === 'course' ? play.chosen.value : null;
      const plans = chosen
        ? withCourse(play.view.value, play.notes.value, ship.value, chosen.key)
        : play.notes.value.plans;
      const { calls, waits } = at(plans, ship.value.id);
      return waits ? [] : splitAt(calls, ship.value.at)[1].map(({ port }) => port);
    }),
    planner: computed(() => (play.question.value?.kind === 'plan' ? play.question.value : null)),
    sheet,
    openPlanner(next) {
      play.stop();
      const notes = opening(
        play.view.peek(),
        play.notes.peek(),
        play.question.peek(),
        next ? undefined : play.chosen.peek()?.key,
      );
      const ahead = splitAt(at(play.notes.peek().plans, ship.peek().id).calls, ship.peek().at)[1];
      play.adjust(next && ahead.length > 0 ? { ...notes, selected: isPort(ship.peek().at) ? 0 : -1 } : notes);
    },
    opener,
    explainer: (...terms) => opener({ kind: 'terms', terms }),
  };
}

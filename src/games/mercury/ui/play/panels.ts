import { type Signal, signal } from '@preact/signals';
import type { Dot } from '../../data/board.ts';
import type { Term } from '../texts/terms.ts';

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
        | 'ghost'
        | 'end';
    }
  | { readonly kind: 'terms'; readonly terms: readonly Term[] }
  | { readonly kind: 'dot'; readonly dot: Dot };

/** What is open over the game. */
export interface Panels {
  readonly sheet: Signal<OpenSheet | null>;
  readonly overview: Signal<boolean>;
  /** Gives a handler that opens a sheet, or closes it for null. */
  opener(sheet: OpenSheet | null): () => void;
  /** Gives a handler that answers "what is this?". */
  explainer(...terms: Term[]): () => void;
}

export function createPanels(): Panels {
  const sheet = signal<OpenSheet | null>(null);
  const opener = (next: OpenSheet | null) => (): void => {
    sheet.value = next;
  };
  return {
    sheet,
    overview: signal(false),
    opener,
    explainer: (...terms) => opener({ kind: 'terms', terms }),
  };
}

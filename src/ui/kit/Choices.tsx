import { useComputed, useSignal } from '@preact/signals';
import { type ComponentChildren, type JSX, type TargetedMouseEvent, toChildArray, type VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import './choices.css';
import { useLongPress } from './long-press.ts';
import { inStages } from './stages.ts';
import { showThen, touched } from './touch.ts';

/** A new row draws these first, and doubles its cards with each frame until it has all. */
const CARDS_IN_SIGHT = 3;

interface ChoicesProps {
  readonly label: string;
  /** The row scrolls back to its start, or to the chosen card, when this changes. */
  readonly question?: string | number;
  readonly children: ComponentChildren;
}

/** A row of cards that scrolls sideways. */
export function Choices({ label, question, children }: ChoicesProps): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  const cards = toChildArray(children);
  const [drawn, setDrawn] = useState(CARDS_IN_SIGHT);
  useEffect(() => {
    if (drawn < cards.length) inStages(() => setDrawn(drawn * 2));
  });
  const chosen = cards.findIndex((card) => (card as VNode<ChoiceProps>).props?.chosen);
  useEffect(() => {
    const element = row.current;
    if (!element) return;
    const pressed = (): HTMLElement | null => element.querySelector('[aria-pressed="true"]');
    const reveal = (): void => pressed()?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    element.scrollTo(0, 0);
    reveal();
    // Focus goes along, or Enter would press a card that is out of sight.
    if (element.contains(document.activeElement))
      (pressed() ?? element.querySelector<HTMLElement>('[aria-pressed]'))?.focus({ preventScroll: true });
    addEventListener('resize', reveal);
    return () => removeEventListener('resize', reveal);
  }, [question]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset loses its scroll position when it gains a child
    <div role="group" class="choices" ref={row} aria-label={label}>
      {cards.slice(0, Math.max(drawn, chosen + 1))}
    </div>
  );
}

interface ChoiceProps {
  readonly title: ComponentChildren;
  /** Up to three short lines, each a `span`. */
  readonly children?: ComponentChildren;
  readonly chosen?: boolean;
  /** Selects or commits, and never deselects. */
  onChoose(): void;
  /** "What is this?", asked by a long press or the context menu. */
  onExplain?(): void;
  /** Null for a card that leads elsewhere instead of answering the question. */
  readonly testId?: string | null;
}

export function Choice({
  title,
  children,
  chosen,
  onChoose,
  onExplain,
  testId = 'choice',
}: ChoiceProps): JSX.Element {
  const longPress = useLongPress(() => onExplain?.());
  const card = useRef<HTMLButtonElement>(null);
  const answered = useSignal(chosen);
  answered.value = chosen;
  // A touched card is the chosen one from that frame on, before the game has answered.
  const pressed = useComputed(() =>
    (touched.value?.matches('.choice') ? touched.value === card.current : answered.value) ? 'true' : 'false',
  );

  function choose({ detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    const dock = currentTarget.closest('.dock');
    showThen(currentTarget, () => {
      onChoose();
      // From a keyboard the main button comes next, rather than every card in between.
      if (detail > 0 || !testId) return;
      setTimeout(
        () => currentTarget.isConnected && dock?.querySelector<HTMLElement>('.primary:enabled')?.focus(),
      );
    });
  }

  return (
    <button
      ref={card}
      type="button"
      class={testId ? 'choice' : 'choice aside'}
      data-testid={testId}
      aria-pressed={testId ? pressed : undefined}
      onClick={choose}
      {...(onExplain && longPress)}
    >
      <b>{title}</b> {children}
    </button>
  );
}

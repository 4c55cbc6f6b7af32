import type { ComponentChildren, JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import './choices.css';
import { LONG_PRESS_LIST, longPress } from './long-press.ts';

interface ChoicesProps {
  readonly label: string;
  /** The list scrolls back to its start, or to the chosen card, when this changes. */
  readonly question?: unknown;
  readonly children: ComponentChildren;
}

/** A list of cards that fills what the dock has left, and scrolls. */
export function Choices({ label, question, children }: ChoicesProps): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const pressed = (): HTMLElement | null => element.querySelector('[aria-pressed="true"]');
    const reveal = (): void => pressed()?.scrollIntoView({ block: 'nearest' });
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
    <div role="group" class="choices" ref={list} aria-label={label} {...LONG_PRESS_LIST}>
      {children}
    </div>
  );
}

interface ChoiceProps {
  readonly title: ComponentChildren;
  /** Its consequence, in a line. */
  readonly children?: ComponentChildren;
  /** A figure at the far end. */
  readonly value?: ComponentChildren;
  /** Left out for a card that acts at once instead of being chosen. */
  readonly chosen?: boolean;
  onChoose(): void;
  /** "What is this?", asked by a long press or the context menu. */
  onExplain?(): void;
  /** Null for a card that leads elsewhere instead of answering the question. */
  readonly testId?: string | null;
}

export function Choice(props: ChoiceProps): JSX.Element {
  const { title, children, value, chosen, onChoose, onExplain, testId = 'choice' } = props;

  function choose({ detail, currentTarget }: TargetedMouseEvent<HTMLElement>): void {
    onChoose();
    // From a keyboard the main button comes next, rather than every card in between.
    if (detail > 0 || chosen === undefined) return;
    setTimeout(() => currentTarget.closest('.dock')?.querySelector<HTMLElement>('.primary:enabled')?.focus());
  }

  return (
    <button
      type="button"
      class={testId ? 'choice' : 'choice aside'}
      data-testid={testId}
      data-repeats={chosen === undefined ? undefined : ''}
      aria-pressed={testId ? chosen === true : undefined}
      onClick={choose}
      {...(onExplain && longPress(onExplain))}
    >
      <span class="choice-text">
        <b>{title}</b> {children && <small>{children}</small>}
      </span>{' '}
      {value && <span class="choice-value">{value}</span>}
    </button>
  );
}

import type { ReadonlySignal, Signal } from '@preact/signals';
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Title } from '../kit/Title.tsx';
import { kitTexts } from '../kit/texts.ts';
import { SaveNotice } from '../session/SaveNotice.tsx';
import type { Session } from '../session/session.ts';
import './game.css';
import { gameTexts } from './texts.ts';

interface GameLayoutProps {
  readonly session: Session;
  readonly title: string;
  readonly busy: ReadonlySignal<boolean>;
  /** Three `Figure`s. */
  readonly status: ComponentChildren;
  /** Fills the space between the status and the dock. */
  readonly board: ComponentChildren;
  /** The dock's rows, ending in a `Bar`. */
  readonly children: ComponentChildren;
  /** Dark whatever the theme. */
  readonly night?: boolean;
}

export function GameLayout({
  session,
  title,
  busy,
  status,
  board,
  children,
  night,
}: GameLayoutProps): JSX.Element {
  const saved = useComputed(() => String(session.saveStatus.value === 'saved'));
  const ignoring = useComputed(() => String(busy.value));
  return (
    <main
      class="game"
      data-testid="game"
      data-busy={ignoring}
      data-saved={saved}
      data-theme={night ? 'dark' : undefined}
    >
      <Title unseen>{title}</Title>
      <div class="status">{status}</div>
      <section class="board" aria-label={gameTexts.value.board}>
        {board}
        <SaveNotice session={session} />
      </section>
      <section class="dock" data-testid="dock" aria-label={kitTexts.value.controls}>
        {children}
      </section>
    </main>
  );
}

interface FigureProps {
  readonly label: ComponentChildren;
  readonly children: ComponentChildren;
  /** Marks this as the move or turn number. */
  readonly moveCount?: number;
  onExplain(): void;
}

/** One figure of the status. A tap asks what it means. */
export function Figure({ label, children, moveCount, onExplain }: FigureProps): JSX.Element {
  return (
    <button type="button" class="figure" onClick={onExplain}>
      <small>{label}</small>{' '}
      <b data-testid={moveCount === undefined ? undefined : 'move-count'} data-value={moveCount}>
        {children}
      </b>
    </button>
  );
}

/** The dock's question, with an aside such as the dice at its far end. */
export function Prompt({
  children,
  aside,
}: {
  children: ComponentChildren;
  aside?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="prompt">
      <p>{children}</p>
      {aside}
    </div>
  );
}

interface BoardNotesProps {
  readonly edge: 'top' | 'bottom';
  readonly children: ComponentChildren;
  /** Kept at the notes' height in pixels, so that the camera can stay clear of them. */
  readonly height?: Signal<number>;
}

/** Notes laid over the top or the bottom of the board. */
export function BoardNotes({ edge, children, height }: BoardNotesProps): JSX.Element {
  const notes = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!height || !notes.current) return;
    const observer = new ResizeObserver(([entry]) => {
      height.value = entry?.contentRect.height ?? 0;
    });
    observer.observe(notes.current);
    return () => observer.disconnect();
  }, [height]);
  return (
    <div ref={notes} class={`board-notes at-${edge}`}>
      {children}
    </div>
  );
}

/** One idea of a guided first game. */
export function GuideNote({
  step,
  children,
  onSkip,
}: {
  step: string;
  children: ComponentChildren;
  onSkip(): void;
}): JSX.Element {
  return (
    <div class="guide-note">
      <p aria-live="polite">
        <b>{step}</b> {children}
      </p>
      <button
        type="button"
        onClick={onSkip}
        aria-label={gameTexts.value.skipGuide}
        title={gameTexts.value.skipGuide}
      >
        ×
      </button>
    </div>
  );
}

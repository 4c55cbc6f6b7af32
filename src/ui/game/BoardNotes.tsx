import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../kit/Button.tsx';
import './board-notes.css';
import { gameTexts } from './texts.ts';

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

interface GuideNoteProps {
  /** "3/8" */
  readonly step: string;
  readonly children: ComponentChildren;
  onSkip(): void;
}

/** One idea of a guided first game. */
export function GuideNote({ step, children, onSkip }: GuideNoteProps): JSX.Element {
  return (
    <div class="guide-note">
      <p aria-live="polite">
        <b>{step}</b> {children}
      </p>
      <Button icon="close" label={gameTexts.value.skipGuide} onPress={onSkip} />
    </div>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../kit/Button.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { navigate } from '../routes.ts';
import { gameTexts } from './texts.ts';

interface ExplanationProps {
  readonly game: string;
  readonly title: string;
  /** The topic of the game's rules that it leads to. */
  readonly topic: string;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** The answer to "what is this?". */
export function Explanation({ game, title, topic, children, onClose }: ExplanationProps): JSX.Element {
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      <Button icon="book" onPress={() => navigate(['rules', game, topic])}>
        {gameTexts.value.readRule}
      </Button>
    </Sheet>
  );
}

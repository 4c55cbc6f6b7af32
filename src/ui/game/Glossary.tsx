import type { ComponentChildren, JSX } from 'preact';
import { Row, Rows } from '../kit/fields.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { navigate } from '../routes.ts';
import { gameTexts } from './texts.ts';

export interface GlossaryEntry {
  readonly title: string;
  readonly detail: string;
  /** The topic of the game's rules that it leads to. */
  readonly topic: string;
  readonly picture?: ComponentChildren;
}

interface GlossaryProps {
  readonly game: string;
  readonly entries: readonly GlossaryEntry[];
  onClose(): void;
}

/** Every piece and term of a game, each leading to its rule. */
export function Glossary({ game, entries, onClose }: GlossaryProps): JSX.Element {
  return (
    <Sheet title={gameTexts.value.whatIsThis} onClose={onClose}>
      <Rows>
        {entries.map(({ topic, ...entry }) => (
          <Row key={entry.title} {...entry} onPress={() => navigate(['rules', game, topic])} />
        ))}
      </Rows>
    </Sheet>
  );
}

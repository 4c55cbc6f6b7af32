import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Code } from '../code/Code.tsx';
import { Button } from '../kit/Button.tsx';
import { lazy } from '../kit/loading.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { kitTexts } from '../kit/texts.ts';
import { joined } from '../language/phrases.ts';
import { dayName } from '../results/days.ts';
import { resultTexts } from '../results/texts.ts';
import { goHome, navigate } from '../routes.ts';
import type { Session } from '../session/session.ts';
import { gameTexts } from './texts.ts';

const ExportSheet = lazy(async () => (await import('../sharing/ExportSheet.tsx')).ExportSheet);

interface GameMenuProps {
  readonly session: Session;
  /** The set-up in words. */
  readonly subtitle: string;
  /** What the level turns on. */
  readonly idea?: string;
  /** The game's own `Button`s, each with an icon and a word or two. */
  readonly children?: ComponentChildren;
  onClose(): void;
}

export function GameMenu({ session, subtitle, idea, children, onClose }: GameMenuProps): JSX.Element {
  const exporting = useSignal(false);
  const texts = gameTexts.value;
  const save = session.save.value;
  if (exporting.value) return <ExportSheet saves={[save]} onClose={onClose} />;
  return (
    <Sheet
      title={save.name || texts.menu}
      onClose={onClose}
      bar={
        <Button icon="home" class="fill" onPress={goHome}>
          {kitTexts.value.home}
        </Button>
      }
    >
      <p class="muted">
        {joined(
          save.day && resultTexts.value.daily(dayName(save.day)),
          subtitle,
          save.practice && texts.practice,
        )}
      </p>
      {idea && <p>{idea}</p>}
      <Code session={session} look="explained" />
      <div class="tiles">
        <Button icon="book" onPress={() => navigate(['rules', save.game])}>
          {texts.rules}
        </Button>
        <Button icon="sliders" onPress={() => navigate(['settings'])}>
          {texts.settings}
        </Button>
        <Button
          icon="download"
          onPress={() => {
            exporting.value = true;
          }}
        >
          {texts.export}
        </Button>
        {children}
      </div>
    </Sheet>
  );
}

import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Bar, Button, ButtonRow, Primary } from '../ui/kit/Button.tsx';
import { lazy } from '../ui/kit/loading.tsx';
import { Title } from '../ui/kit/Title.tsx';
import { kitTexts } from '../ui/kit/texts.ts';
import { goHome, route } from '../ui/routes.ts';
import { unsavedSessions } from '../ui/session/unsaved.ts';
import { appTexts } from './texts.ts';

const RescueSheet = lazy(async () => (await import('./play/RescueSheet.tsx')).RescueSheet);

interface TroubleProps {
  readonly title: string;
  readonly text: string;
  /** The error itself, for a bug report. */
  readonly detail?: string;
  /** A reload may help. */
  readonly retry?: boolean;
  /** There is no game behind this address to export. */
  readonly gone?: boolean;
}

/** A dead end with a way back. It is part of the first script, so it shows even when nothing else loads. */
export function Trouble({ title, text, detail, retry, gone }: TroubleProps): JSX.Element {
  const exporting = useSignal(false);
  const texts = appTexts.value;
  const [screen, id] = route.value;
  const gameId = !gone && (screen === 'game' || screen === 'replay') ? id : undefined;
  const show = (shown: boolean) => (): void => {
    exporting.value = shown;
  };
  return (
    <main class="trouble">
      <div>
        <Title>{title}</Title>
        <p>{text}</p>
        {detail && <p class="muted">{detail}</p>}
      </div>
      <div class="dock" data-testid="dock">
        <ButtonRow>
          {gameId && (
            <Button icon="download" onPress={show(true)}>
              {texts.exportGame}
            </Button>
          )}
          {/* A reload would lose a game that lives only in memory. */}
          {retry && unsavedSessions.value.length === 0 && (
            <Button onPress={() => location.reload()}>{texts.tryAgain}</Button>
          )}
        </ButtonRow>
        <Bar>
          <Primary onPress={screen ? goHome : () => location.reload()}>{kitTexts.value.home}</Primary>
        </Bar>
      </div>
      {gameId && exporting.value && <RescueSheet id={gameId} onClose={show(false)} />}
    </main>
  );
}

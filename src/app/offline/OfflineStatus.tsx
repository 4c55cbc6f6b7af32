import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/kit/Button.tsx';
import { Icon } from '../../ui/kit/Icon.tsx';
import { Sheet } from '../../ui/kit/Sheet.tsx';
import { SaveNotice } from '../../ui/session/SaveNotice.tsx';
import { anySaveFailed } from '../../ui/session/unsaved.ts';
import { BackupOffer } from './BackupOffer.tsx';
import { install, installOffer } from './install.ts';
import { applyUpdate, checkOffline, offlineState } from './lifecycle.ts';
import './offline.css';
import { offlineTexts } from './texts.ts';

function Directions({ menu }: { menu: 'share-menu' | 'browser-menu' }): JSX.Element {
  const [open, setOpen] = useState(false);
  const texts = offlineTexts.value.directions[menu];
  return (
    <>
      <Button onPress={() => setOpen(true)}>{texts.button}</Button>
      {open && (
        <Sheet title={texts.title} onClose={() => setOpen(false)}>
          <ol class="install-steps">
            {texts.steps.map((step) => (
              <li key={step}>{step}</li>
            ))}
          </ol>
          <p class="muted">{texts.why}</p>
        </Sheet>
      )}
    </>
  );
}

function NextStep(): JSX.Element | null {
  const texts = offlineTexts.value;
  switch (offlineState.value) {
    case 'update-ready':
      return (
        <Button tone="strong" onPress={applyUpdate}>
          {texts.update}
        </Button>
      );
    case 'incomplete':
      return <Button onPress={checkOffline}>{texts.retry}</Button>;
    case 'preparing':
    case 'ready':
      if (installOffer.value === 'none') return null;
      return installOffer.value === 'button' ? (
        <Button onPress={install}>{texts.install}</Button>
      ) : (
        <Directions menu={installOffer.value} />
      );
    default:
      return null;
  }
}

/** One row of the home screen. Where its words need more lines, the picture above gives way. */
export function OfflineStatus(): JSX.Element {
  const state = offlineState.value;
  const cached = state === 'ready' || state === 'update-ready';
  return (
    <div class="offline">
      <p role="status" class={cached ? 'good' : 'muted'} data-testid={cached ? 'offline-ready' : undefined}>
        {cached && <Icon name="check" />}
        {offlineTexts.value.states[state]}
      </p>
      {!anySaveFailed.value && <NextStep />}
      {!anySaveFailed.value && <BackupOffer />}
      <SaveNotice />
    </div>
  );
}

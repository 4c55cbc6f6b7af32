import { type JSX, render } from 'preact';
import { useState } from 'preact/hooks';
import { listSaves } from '../../storage/reading.ts';
import { prepareSoundOnTaps } from '../../ui/game/feedback.ts';
import { Button } from '../../ui/kit/Button.tsx';
import { keepFocus } from '../../ui/kit/focus.ts';
import { survivePageTranslation } from '../../ui/language/page-translation.ts';
import { BackupSheet } from '../library/BackupSheet.tsx';
import { startOffline } from '../offline/lifecycle.ts';
import { offlineTexts } from '../offline/texts.ts';

/** What can wait for the first paint. The home screen works without it. */
export function startDeferred(root: HTMLElement): void {
  keepFocus(root);
  survivePageTranslation(root);
  prepareSoundOnTaps();
  startOffline();
}

function Rescue(): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <div class="dock">
      <Button icon="download" onPress={() => setOpen(true)}>
        {offlineTexts.value.backUp}
      </Button>
      {open && <BackupSheet onClose={() => setOpen(false)} />}
    </div>
  );
}

/** In a browser that is too old to play in, games stored earlier still get a way out. */
export function offerRescue(root: HTMLElement): void {
  listSaves().then(
    ({ headers }) => headers.length > 0 && render(<Rescue />, root),
    () => {},
  );
}

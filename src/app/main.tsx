import { effect } from '@preact/signals';
import { render } from 'preact';
import { afterPaint } from '../ui/kit/after-paint.ts';
import '../ui/kit/base.css';
import '../ui/kit/buttons.css';
import { guardTap } from '../ui/kit/TapGuard.tsx';
import { startRouting } from '../ui/routes.ts';
import { applyLook } from '../ui/theme.ts';
import { App } from './App.tsx';
import { isNewEnough, limitTextSize } from './startup/browser.ts';
import { watchInstallPrompt } from './startup/install-prompt.ts';

const root = document.getElementById('app') ?? document.body;
const tooOld = document.getElementById('old');

function defer(start: 'startDeferred' | 'offerRescue'): void {
  afterPaint(() =>
    import('./startup/deferred.tsx').then(
      (deferred) => deferred[start](root),
      () => {},
    ),
  );
}

effect(applyLook);
startRouting();
if (isNewEnough()) {
  tooOld?.remove();
  limitTextSize();
  document.addEventListener('visibilitychange', limitTextSize);
  watchInstallPrompt();
  render(<App />, root);
  root.addEventListener('click', guardTap, true);
  defer('startDeferred');
} else {
  tooOld?.classList.add('shown');
  defer('offerRescue');
}

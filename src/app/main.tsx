import { effect } from '@preact/signals';
import { render } from 'preact';
import { afterPaint } from '../ui/kit/after-paint.ts';
import '../ui/kit/base.css';
import '../ui/kit/buttons.css';
import { keepFocus } from '../ui/kit/focus.ts';
import { guardTap } from '../ui/kit/TapGuard.tsx';
import { startRouting } from '../ui/routes.ts';
import { applyLook } from '../ui/theme.ts';
import { App } from './App.tsx';
import { watchInstallPrompt } from './offline/install.ts';

effect(applyLook);
startRouting();
watchInstallPrompt();
const root = document.getElementById('app') ?? document.body;
render(<App />, root);
keepFocus(root);
root.addEventListener('click', guardTap, true);

// The service worker's upkeep waits for the first paint, and the app works without it.
afterPaint(() =>
  import('./offline/lifecycle.ts').then(
    ({ startOffline }) => startOffline(),
    () => {},
  ),
);

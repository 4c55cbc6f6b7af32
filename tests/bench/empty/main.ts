import { signal } from '@preact/signals';
import { h, render } from 'preact';

const taps = signal(0);

function Page() {
  const style = { width: '100%', height: '64px', touchAction: 'none' };
  return h('button', { 'data-testid': 'primary', style, onClick: () => taps.value++ }, `Taps: ${taps.value}`);
}

render(h(Page, null), document.body);
void navigator.serviceWorker.register('./sw.js');

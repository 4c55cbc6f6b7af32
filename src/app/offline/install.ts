import { computed, type ReadonlySignal } from '@preact/signals';
import { installPrompt } from '../startup/install-prompt.ts';

/** Where there is no prompt, the player installs from the Share menu on iOS, or else the browser's own. */
export type InstallOffer = 'button' | 'share-menu' | 'browser-menu' | 'none';

export function isInstalled(): boolean {
  const onHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return onHomeScreen || matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, and only its touch screen tells them apart. */
export function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export const installOffer: ReadonlySignal<InstallOffer> = computed(() => {
  if (isInstalled()) return 'none';
  if (isIos()) return 'share-menu';
  if (installPrompt.value) return 'button';
  // A messenger's WebView knows the event and never sends it.
  const prompts = 'onbeforeinstallprompt' in window && !/Firefox|; wv\)/.test(navigator.userAgent);
  return prompts ? 'none' : 'browser-menu';
});

export function install(): void {
  installPrompt.value?.prompt().catch(() => {});
  // A prompt can be shown once. The browser offers another if this one is dismissed.
  installPrompt.value = null;
}

import { computed, type ReadonlySignal, signal } from '@preact/signals';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** iOS has no prompt: the player installs from the Share menu. */
export type InstallOffer = 'button' | 'directions' | 'none';

const prompt = signal<InstallPromptEvent | null>(null);

/** The prompt comes once and early, so this belongs to the first script. */
export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    prompt.value = event as InstallPromptEvent;
  });
  addEventListener('appinstalled', () => {
    prompt.value = null;
  });
}

function isInstalled(): boolean {
  const onHomeScreen = 'standalone' in navigator && navigator.standalone === true;
  return onHomeScreen || matchMedia('(display-mode: standalone)').matches;
}

/** An iPad calls itself a Mac, and only its touch screen tells them apart. */
function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

export const installOffer: ReadonlySignal<InstallOffer> = computed(() => {
  if (isInstalled()) return 'none';
  if (isIos()) return 'directions';
  return prompt.value ? 'button' : 'none';
});

export function install(): void {
  prompt.value?.prompt().catch(() => {});
  // A prompt can be shown once. The browser offers another if this one is dismissed.
  prompt.value = null;
}

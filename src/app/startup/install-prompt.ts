import { signal } from '@preact/signals';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPromptEvent | null>(null);

/** The prompt comes once and early, so this belongs to the first script. */
export function watchInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installPrompt.value = event as InstallPromptEvent;
  });
  addEventListener('appinstalled', () => {
    installPrompt.value = null;
  });
}

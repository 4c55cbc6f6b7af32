import { useEffect } from 'preact/hooks';

/** Keeps the screen on, where the browser can, until the result is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const release = (): void => void lock?.then((held) => held?.release()).catch(() => {});
  function ask(): void {
    release();
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
  }
  ask();
  // Browsers drop the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', ask);
  return () => {
    document.removeEventListener('visibilitychange', ask);
    release();
  };
}

export function useWakeLock(wanted: boolean): void {
  useEffect(() => (wanted ? keepAwake() : undefined), [wanted]);
}

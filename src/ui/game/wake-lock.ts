import { useEffect } from 'preact/hooks';

/** Keeps the screen on while `wanted`, where the browser can. */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const lock = navigator.wakeLock?.request('screen').catch(() => null);
    return () => void lock?.then((held) => held?.release()).catch(() => {});
  }, [wanted]);
}

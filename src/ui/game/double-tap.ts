import { useRef } from 'preact/hooks';
import { span } from '../camera/view.ts';
import { GUARD_MILLISECONDS } from './pacer.ts';

const SAME_SPOT_PIXELS = 24;

/** A click handler that keeps a double tap from pressing whatever has taken the place of its first button. */
export function useDoubleTapFilter(): (click: MouseEvent) => void {
  const first = useRef<{ click: MouseEvent; button: Element | null } | null>(null);
  return (click) => {
    const before = first.current;
    const second =
      before?.button?.isConnected === false &&
      click.detail > 0 &&
      click.timeStamp - before.click.timeStamp < GUARD_MILLISECONDS &&
      span(click, before.click) < SAME_SPOT_PIXELS;
    if (second) click.stopPropagation();
    else first.current = { click, button: (click.target as Element).closest('button') };
  };
}

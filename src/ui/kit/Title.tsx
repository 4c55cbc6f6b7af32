import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { kitTexts } from './texts.ts';

/** A screen's heading. It names the page and takes focus, so that a screen reader starts there. */
export function Title({ children, unseen }: { children: string; unseen?: boolean }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  const { appName } = kitTexts.value;
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  useEffect(() => {
    document.title = children === appName ? appName : `${children} · ${appName}`;
  }, [children, appName]);
  return (
    <h1 ref={heading} tabIndex={-1} class={unseen ? 'unseen' : undefined}>
      {children}
    </h1>
  );
}

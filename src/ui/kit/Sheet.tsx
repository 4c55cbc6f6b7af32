import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeOnBack } from '../routes.ts';
import { Bar, Button } from './Button.tsx';
import { Messages, openSheets } from './messages.tsx';
import './more-icons.ts';
import './screen.css';
import { kitTexts } from './texts.ts';

interface SheetProps {
  readonly title: string;
  onClose(): void;
  readonly children?: ComponentChildren;
  /** What follows Close in the bar. Without it, Close fills the bar. */
  readonly bar?: ComponentChildren;
}

/** Grows up from the bottom while it is rendered. Back, Escape and a tap outside all close it. */
export function Sheet({ title, onClose, children, bar }: SheetProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const latestClose = useRef(onClose);
  latestClose.current = onClose;
  const [layer, setLayer] = useState(-1);
  const titleId = useId();
  const { close } = kitTexts.value;

  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    setLayer(++openSheets.value);
    const release = closeOnBack(() => latestClose.current());
    return () => {
      openSheets.value--;
      // Closing, unlike removing, gives focus back to the opener.
      element?.close();
      release();
    };
  }, []);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape arrives as the cancel event
    <dialog
      ref={dialog}
      class="sheet"
      aria-labelledby={titleId}
      onCancel={() => onClose()}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="sheet-panel">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard */}
        <div class="sheet-body" tabIndex={0}>
          <h2 id={titleId} tabIndex={-1} autofocus>
            {title}
          </h2>
          {children}
        </div>
        <div class="dock">
          <Bar>
            {bar ? (
              <Button icon="close" label={close} onPress={onClose} />
            ) : (
              <Button class="fill" onPress={onClose}>
                {close}
              </Button>
            )}
            {bar}
          </Bar>
        </div>
      </div>
      <Messages layer={layer} />
    </dialog>
  );
}

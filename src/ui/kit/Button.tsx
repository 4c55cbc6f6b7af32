import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';
import { sayWhyNot } from './messages.tsx';

interface ButtonProps {
  onPress(): void;
  readonly children?: ComponentChildren;
  readonly icon?: IconName;
  /** The name of a button that shows only an icon. */
  readonly label?: string;
  readonly tone?: 'strong' | 'danger';
  readonly pressed?: boolean;
  /** Why it cannot be used now. A tap then says so. */
  readonly refusal?: string | null;
  /** It steps through something, so a quick second tap is meant. */
  readonly repeats?: true;
  readonly testId?: string;
  readonly class?: string;
}

export function Button(props: ButtonProps): JSX.Element {
  const { children, icon, label, refusal } = props;
  return (
    <button
      type="button"
      class={['button', children ? '' : 'icon-only', props.tone, props.class].join(' ')}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      aria-disabled={refusal ? true : undefined}
      data-testid={props.testId}
      data-repeats={props.repeats}
      onClick={() => (refusal ? sayWhyNot(refusal) : props.onPress())}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface PrimaryProps {
  onPress(): void;
  readonly children: ComponentChildren;
  /** The choice that is owed first. The button is disabled meanwhile, and a tap says why. */
  readonly refusal?: string | null;
  /** Null for none, as in a sheet that covers the dock's own main button. */
  readonly testId?: string | null;
  readonly repeats?: true;
}

/** The main button. It goes last in a `Bar`, so that it never moves. */
export function Primary({
  onPress,
  children,
  refusal,
  repeats,
  testId = 'primary',
}: PrimaryProps): JSX.Element {
  return (
    <div class="primary-slot" onPointerUp={() => refusal && sayWhyNot(refusal)}>
      <button
        type="button"
        class="primary"
        disabled={Boolean(refusal)}
        title={refusal ?? undefined}
        data-testid={testId}
        data-repeats={repeats}
        onClick={() => onPress()}
      >
        {children}
      </button>
    </div>
  );
}

/** The dock's bottom row: icon buttons, then the main button. Mirrored for the left hand. */
export function Bar({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="bar">{children}</div>;
}

export function ButtonRow({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="button-row">{children}</div>;
}

import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './fields.css';
import { Icon, type IconName } from './Icon.tsx';
import { sayWhyNot } from './messages.tsx';

interface SegmentedProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, label: ComponentChildren])[];
  onChange(value: Value): void;
  /** Keeps the label for screen readers only. */
  readonly bare?: boolean;
}

/** One of a few values. */
export function Segmented<Value>({
  label,
  value,
  options,
  onChange,
  bare,
}: SegmentedProps<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="segmented">
      <legend class={bare ? 'unseen' : undefined}>{label}</legend>
      <div>
        {options.map(([option, text]) => (
          <label key={String(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface Labelled {
  readonly title: ComponentChildren;
  readonly detail?: ComponentChildren;
}

function RowText({ title, detail }: Labelled): JSX.Element {
  return (
    <span class="row-text">
      <b>{title}</b> {detail && <small>{detail}</small>}
    </span>
  );
}

interface ToggleProps extends Labelled {
  readonly checked: boolean;
  onChange(checked: boolean): void;
}

export function Toggle({ title, detail, checked, onChange }: ToggleProps): JSX.Element {
  return (
    <label class="row">
      <RowText title={title} detail={detail} />
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span class="switch" />
    </label>
  );
}

interface RowProps extends Labelled {
  readonly icon?: IconName;
  /** Shown before the text instead of an icon. */
  readonly picture?: ComponentChildren;
  /** Shown at the far end. */
  readonly value?: ComponentChildren;
  /** Without it the row is only read. */
  onPress?(): void;
  readonly refusal?: string | null;
}

export function Row({ icon, picture, title, detail, value, onPress, refusal }: RowProps): JSX.Element {
  const content = (
    <>
      {icon ? <Icon name={icon} /> : picture}
      <RowText title={title} detail={detail} />
      {value !== undefined && <span class="row-value">{value}</span>}
    </>
  );
  if (!onPress) return <div class="row">{content}</div>;
  return (
    <button
      type="button"
      class="row"
      aria-disabled={refusal ? true : undefined}
      onClick={() => (refusal ? sayWhyNot(refusal) : onPress())}
    >
      {content}
    </button>
  );
}

/** Rows and toggles, joined into one card. */
export function Rows({ children }: { children: ComponentChildren }): JSX.Element {
  return <div class="rows">{children}</div>;
}

export function Progress({ label, value }: { label: string; value: number }): JSX.Element {
  return (
    <label class="progress">
      <span>{label}</span>
      <progress value={value} />
    </label>
  );
}

import type { ComponentChildren, JSX } from 'preact';
import { goBack } from '../routes.ts';
import { Bar, Button } from './Button.tsx';
import { Icon, type IconName } from './Icon.tsx';
import './more-icons.ts';
import './screen.css';
import { Title } from './Title.tsx';
import { kitTexts } from './texts.ts';

interface ScreenProps {
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  /** The scrolling part. */
  readonly children?: ComponentChildren;
  /** The children are controls: they start low on the screen, so that the thumb reaches the first. */
  readonly reach?: boolean;
  /** Fills the room above the title that `reach` leaves. */
  readonly icon?: IconName;
  /** Rows of the dock above the bar. */
  readonly dock?: ComponentChildren;
  /** What follows Back in the bar. Without it, Back fills the bar. */
  readonly bar?: ComponentChildren;
}

export function Screen({ title, subtitle, children, reach, icon, dock, bar }: ScreenProps): JSX.Element {
  const { back } = kitTexts.value;
  return (
    <main class="screen">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard */}
      <section class={reach ? 'screen-body reach' : 'screen-body'} tabIndex={0} aria-label={title}>
        <header>
          {icon && <Icon name={icon} />}
          <Title>{title}</Title>
          {subtitle && <p class="muted">{subtitle}</p>}
        </header>
        {children}
      </section>
      <div class="dock" data-testid="dock">
        {dock}
        <Bar>
          {bar ? (
            <Button icon="back" label={back} onPress={goBack} />
          ) : (
            <Button icon="back" class="fill" onPress={goBack}>
              {back}
            </Button>
          )}
          {bar}
        </Bar>
      </div>
    </main>
  );
}

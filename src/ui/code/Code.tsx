import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { isPlayed } from '../../storage/attempts.ts';
import { Button, Primary } from '../kit/Button.tsx';
import { navigate } from '../routes.ts';
import type { Session } from '../session/session.ts';
import './code.css';
import { CodeKinds, codeOf } from './kinds.ts';
import { dealing } from './new-run.ts';
import { codeTexts } from './texts.ts';

interface CodeProps {
  readonly session: Session;
  /** With what it is for, in the corner of a picture, or among the status's figures. */
  readonly look: 'explained' | 'corner' | 'figure';
}

/** A run's code, if it has one. */
export function Code({ session, look }: CodeProps): JSX.Element | null {
  const texts = codeTexts.value;
  const code = codeOf(useContext(CodeKinds), session.save.peek());
  if (!code) return null;
  return (
    <p class={`code ${look}`}>
      {look === 'figure' ? <small>{texts.code}</small> : texts.code}{' '}
      <b data-testid="code" data-value={code.replace(/\D/g, '')}>
        {code}
      </b>{' '}
      {look === 'explained' && <small class="muted">{texts.purpose}</small>}
    </p>
  );
}

/** Shown until play begins. */
export function StartingCode(props: CodeProps): JSX.Element | null {
  const begun = useComputed(() => isPlayed(props.session.save.value));
  return begun.value ? null : <Code {...props} />;
}

/** A main button that calls `openNewRun`, and says so while the deal is being made. */
export function DealButton({ label, onPress }: { label: string; onPress(): void }): JSX.Element {
  return <Primary onPress={onPress}>{dealing.value ? codeTexts.value.dealing : label}</Primary>;
}

/** For the bar of a set-up screen. */
export function EnterCode(): JSX.Element {
  return (
    <Button class="enter-code" testId="enter-code" onPress={() => navigate(['code'], { replace: true })}>
      {codeTexts.value.enter}
    </Button>
  );
}

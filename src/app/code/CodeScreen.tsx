import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GAMES } from '../../games/index.ts';
import '../../ui/code/code.css';
import { readCode } from '../../ui/code/format.ts';
import { codeTexts } from '../../ui/code/texts.ts';
import { Primary } from '../../ui/kit/Button.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { sayWhyNot } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { startGame } from '../../ui/session/sessions.ts';
import { challengeTexts } from '../challenge/texts.ts';
import '../records/records.css';
import { type CodedRun, lookUp } from './look-up.ts';
import { entryTexts } from './texts.ts';

function open({ rules, setup, seed, resume, played }: CodedRun): void {
  const save = resume ?? startGame(rules, { setup, seed, practice: played }).save.peek();
  navigate(['game', save.id], { replace: true });
}

function Found({ run: { game, screens, setup, resume, played } }: { run: CodedRun }): JSX.Element {
  const { practice, counts } = challengeTexts.value;
  return (
    <p class="plaque">
      <strong>{GAMES[game].title[language.value].name}</strong> <b>{screens.describeSetup(setup)}</b>{' '}
      <small>{resume ? entryTexts.value.begun : played ? practice : counts}</small>
    </p>
  );
}

/** `code[/<digits>]` */
export function CodeScreen({ route }: { route: Route }): JSX.Element {
  const texts = entryTexts.value;
  // An address spells a space as %20.
  const typed = useSignal(new URLSearchParams(`code=${route.slice(1).join('')}`).get('code') ?? '');
  const field = useRef<HTMLInputElement>(null);
  const read = readCode(typed.value);
  const seed = read.ok ? read.seed : null;
  const run = useNeeded(async () => (seed === null ? undefined : lookUp(seed)), [seed]);
  const refusal = read.ok
    ? run === null && texts.refusals.unknown()
    : texts.refusals[read.reason](read.digits.length);
  // A code that is still being typed is no mistake.
  const mistake = (read.ok || read.reason !== 'short') && refusal;

  useLayoutEffect(() => {
    // The keyboard would cover the main button, which takes Enter from here on.
    if (run) field.current?.form?.closest('.dock')?.querySelector<HTMLElement>('.primary')?.focus();
  }, [run]);

  function submit(event: Event): void {
    event.preventDefault();
    if (run) open(run);
    else if (refusal) sayWhyNot(refusal);
  }

  const form = (
    <form class="code-form" onSubmit={submit}>
      <p class="bad" role="status">
        {mistake}
      </p>
      <input
        ref={field}
        class="text-field code-field"
        data-testid="code-field"
        inputMode="numeric"
        autocomplete="off"
        placeholder="··· ····"
        aria-label={texts.field}
        aria-invalid={Boolean(mistake)}
        value={typed.value}
        onInput={({ currentTarget }) => {
          typed.value = currentTarget.value;
        }}
      />
    </form>
  );
  const label = run?.resume ? texts.resume : run?.played ? texts.practise : texts.start;
  const start = (
    <Primary refusal={run ? null : refusal || codeTexts.value.dealing} onPress={() => run && open(run)}>
      {run || refusal ? label : codeTexts.value.dealing}
    </Primary>
  );
  return (
    <Screen
      title={texts.title}
      subtitle={texts.intro}
      reach={!run}
      icon={run ? undefined : 'people'}
      dock={form}
      bar={start}
    >
      <div class="code-found" role="status">
        {run && <Found run={run} />}
      </div>
    </Screen>
  );
}

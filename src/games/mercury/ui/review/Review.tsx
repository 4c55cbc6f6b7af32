import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Match } from '../../../../engine/match.ts';
import { Figure, GameLayout, Prompt } from '../../../../ui/game/GameLayout.tsx';
import { Bar, Button, Primary } from '../../../../ui/kit/Button.tsx';
import { Choice, Choices } from '../../../../ui/kit/Choices.tsx';
import { Progress } from '../../../../ui/kit/fields.tsx';
import { announce, toast } from '../../../../ui/kit/messages.tsx';
import { number, signed } from '../../../../ui/language/numbers.ts';
import { joined } from '../../../../ui/language/phrases.ts';
import { closeOnBack, navigate } from '../../../../ui/routes.ts';
import type { Session } from '../../../../ui/session/session.ts';
import { startGame } from '../../../../ui/session/sessions.ts';
import type { RunFinding } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { names, shipName } from '../texts/names.ts';
import { branchAt } from './branch.ts';
import { FindingChart } from './FindingChart.tsx';
import { Plot } from './Plot.tsx';
import './review.css';
import { Summary } from './Summary.tsx';
import { reviewTexts } from './texts.ts';
import { verdictOn } from './verdict.ts';
import { forgetFailure, noteBranch, reviewOf } from './work.ts';

/** What a decision cost in certificates, if that is worth a word. */
function riskOf({ certificatesLost }: RunFinding): string {
  const texts = reviewTexts.value;
  if (certificatesLost >= 0.95) return texts.certificates(Math.round(certificatesLost));
  return certificatesLost >= 0.025 ? texts.risk(Math.round(certificatesLost * 20) * 5) : '';
}

/** Findings are made anew with each report of the work. */
function keyOf({ index, ship, mistake }: RunFinding): string {
  return `${index} ${ship} ${mistake.type}`;
}

function tryFrom(match: Match<Mercury>, finding: RunFinding): void {
  const branch = startGame(match.rules, branchAt(match, finding));
  noteBranch(true);
  navigate(['game', branch.save.peek().id]);
  const { explain, practice } = reviewTexts.value;
  toast(`${explain(finding.mistake)} ${practice}`);
}

export function Review({ session, onClose }: { session: Session<Mercury>; onClose(): void }): JSX.Element {
  const texts = reviewTexts.value;
  const match = session.match.value;
  const { stage, progress, review } = reviewOf(session).value;
  const finished = stage === 'done' ? review : null;
  const findings = review?.findings ?? [];
  const chosen = useSignal<RunFinding | null>(null);
  const finding = chosen.value;
  const choose = (next: RunFinding | null): void => {
    chosen.value = next;
    if (next) announce(texts.explain(next.mistake));
  };
  const showSummary = (): void => choose(null);
  const waitText = stage === 'failed' ? texts.failed : texts.working;
  const overall = finished ? verdictOn(finished) : waitText;
  useLayoutEffect(() => closeOnBack(onClose), []);
  useEffect(() => announce(overall), [stage]);
  useEffect(() => () => forgetFailure(session), [session]);
  useLayoutEffect(() => noteBranch(false), []);

  const [costliest] = findings;
  const main = finding
    ? { text: texts.tryFromHere, run: () => tryFrom(match, finding) }
    : costliest || stage === 'working'
      ? { text: texts.showFirst, run: () => choose(costliest ?? null) }
      : { text: texts.back, run: onClose };

  return (
    <GameLayout
      session={session}
      title={texts.title}
      status={(['baseline', 'luck', 'decisions'] as const).map((part) => (
        <Figure key={part} label={texts[part]} onExplain={showSummary}>
          {finished ? (part === 'baseline' ? number : signed)(finished[part]) : '…'}
        </Figure>
      ))}
      board={
        finding ? (
          <FindingChart match={match} finding={finding} />
        ) : (
          <section
            class="review"
            data-testid="review"
            data-stage={stage}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a scrolling area must be reachable by keyboard
            tabIndex={0}
            aria-label={texts.summary}
          >
            {finished && <Summary session={session} review={finished} />}
            {stage === 'working' && review && <Plot review={review} label={texts.plot} />}
            {stage === 'working' && <Progress label={texts.title} value={progress} />}
          </section>
        )
      }
    >
      <div class="review-words">
        <Prompt>{finding ? texts.explain(finding.mistake) : overall}</Prompt>
      </div>
      <Choices label={texts.cards} question={finding?.index}>
        <Choice
          title={texts.summary}
          value={
            stage === 'working' ? (
              <span aria-hidden="true">{Math.round(progress * 100)}%</span>
            ) : (
              names.value.moves(match.rules.summary(match.state).turn)
            )
          }
          chosen={!finding}
          onChoose={showSummary}
        />
        {findings.map((found, place) => (
          <Choice
            key={keyOf(found)}
            title={`${place + 1}. ${texts.kinds[found.mistake.type]}`}
            chosen={finding !== null && keyOf(found) === keyOf(finding)}
            value={found.moves >= 0.5 && <span class="bad">{texts.cost(Math.round(found.moves))}</span>}
            onChoose={() => choose(found)}
          >
            {joined(
              texts.move(found.move),
              shipName(match.setup, { id: found.ship, seat: 0 }),
              riskOf(found),
            )}
          </Choice>
        ))}
      </Choices>
      <Bar>
        {main.run !== onClose && <Button icon="back" label={texts.back} onPress={onClose} />}
        <Primary
          onPress={main.run}
          refusal={!finding && !costliest && stage === 'working' ? texts.working : null}
        >
          {main.text}
        </Primary>
      </Bar>
    </GameLayout>
  );
}

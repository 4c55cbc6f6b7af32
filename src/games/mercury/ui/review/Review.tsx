import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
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
import type { Finding, RunReview } from '../../bots/review/types.ts';
import type { Mercury } from '../../rules/mercury.ts';
import { names, shipName } from '../texts/names.ts';
import { FindingChart } from './FindingChart.tsx';
import { Plot } from './Plot.tsx';
import './review.css';
import { Summary } from './Summary.tsx';
import { reviewTexts } from './texts.ts';
import { forgetFailure, reviewOf } from './work.ts';

const neverBusy = signal(false);

/** What a decision cost, in whichever of moves and certificates it can be measured. */
function costLines({ moves, certificatesLost }: Finding): string[] {
  const texts = reviewTexts.value;
  const lines = moves >= 0.5 ? [texts.cost(Math.round(moves))] : [];
  if (certificatesLost >= 0.95) lines.push(texts.certificates(Math.round(certificatesLost)));
  else if (certificatesLost >= 0.025) lines.push(texts.risk(Math.round(certificatesLost * 20) * 5));
  return lines;
}

function verdictOn({ luck, decisions, noise, findings }: RunReview): string {
  const texts = reviewTexts.value;
  const costly = decisions > noise;
  if (!costly && findings.length > 0) return texts.luckVerdict(luck);
  const sentences = [costly ? texts.decisionsVerdict(decisions) : texts.clean, texts.luckVerdict(luck)];
  if (costly && findings.length === 0) sentences.push(texts.noFindings);
  return sentences.join(' ');
}

function tryFrom({ rules, setup, seed, actions }: Match<Mercury>, { index }: Finding): void {
  const branch = startGame(rules, { setup, seed, actions: actions.slice(0, index), practice: true });
  navigate(['game', branch.save.peek().id]);
  toast(reviewTexts.value.practice);
}

export function Review({ session, onClose }: { session: Session<Mercury>; onClose(): void }): JSX.Element {
  const texts = reviewTexts.value;
  const match = session.match.value;
  const { stage, progress, review } = reviewOf(match).value;
  const finished = stage === 'done' ? review : null;
  const findings = review?.findings ?? [];
  const chosen = useSignal<Finding | null>(null);
  const finding = chosen.value;
  const choose = (next: Finding | null): void => {
    chosen.value = next;
    if (next) announce(texts.explain(next.mistake));
  };
  const showSummary = (): void => choose(null);
  const waitText = stage === 'failed' ? texts.failed : texts.working;
  const overall = finished ? verdictOn(finished) : waitText;
  useEffect(() => closeOnBack(onClose), []);
  useEffect(() => announce(overall), [stage]);
  useEffect(() => () => forgetFailure(match), [match]);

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
      busy={neverBusy}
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
            {finished && <Summary review={finished} />}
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
        <Choice title={texts.summary} chosen={!finding} onChoose={showSummary}>
          <span>{names.value.moves(match.rules.summary(match.state).turn)}</span>
          {stage === 'working' && <span aria-hidden="true">{Math.round(progress * 100)}%</span>}
        </Choice>
        {findings.map((found, place) => (
          <Choice
            key={`${found.index} ${found.ship}`}
            title={`${place + 1}. ${texts.kinds[found.mistake.type]}`}
            chosen={found.index === finding?.index && found.ship === finding.ship}
            onChoose={() => choose(found)}
          >
            <span>
              {joined(texts.move(found.move + 1), shipName(match.setup, { id: found.ship, seat: 0 }))}
            </span>
            {costLines(found).map((line) => (
              <span key={line} class="bad">
                {line}
              </span>
            ))}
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

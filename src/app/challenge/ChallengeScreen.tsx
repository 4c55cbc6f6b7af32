import type { JSX } from 'preact';
import { GAMES, type GameId, isGameId, rulesLoaders } from '../../games/index.ts';
import { type Challenge, readChallenge } from '../../storage/files/challenge.ts';
import { describeProblem, problem, type Read } from '../../storage/files/problems.ts';
import { Button, Primary } from '../../ui/kit/Button.tsx';
import { Row, Rows } from '../../ui/kit/fields.tsx';
import { Icon } from '../../ui/kit/Icon.tsx';
import { useNeeded } from '../../ui/kit/loading.tsx';
import { toast } from '../../ui/kit/messages.tsx';
import { Screen } from '../../ui/kit/Screen.tsx';
import { language } from '../../ui/language/language.ts';
import { dayName } from '../../ui/results/days.ts';
import { knownHistory } from '../../ui/results/history.ts';
import { Margin } from '../../ui/results/Margin.tsx';
import { margin } from '../../ui/results/ranking.ts';
import { resultTexts } from '../../ui/results/texts.ts';
import { navigate, type Route } from '../../ui/routes.ts';
import { startGame } from '../../ui/session/sessions.ts';
import { copyText } from '../../ui/sharing/deliver.ts';
import { type LoadedGame, loadGame, loadRules } from '../load-game.ts';
import { isInstalled, isIos } from '../offline/install.ts';
import '../records/records.css';
import { addRival, type Offer, offerFor } from './offer.ts';
import { challengeTexts } from './texts.ts';

/** `rules` are of the sender's edition. */
interface Checked extends LoadedGame {
  readonly game: GameId;
  readonly challenge: Challenge;
  readonly offer: Offer;
}

async function check(code: string): Promise<Read<Checked>> {
  const read = await readChallenge(code, rulesLoaders);
  if (!read.ok) return read;
  const challenge = read.value;
  const { game, edition } = challenge;
  const rules = await loadRules(game, edition);
  if (!rules || !isGameId(game)) return problem('unknown-game');
  const [{ screens }, history] = await Promise.all([loadGame(game), knownHistory(game)]);
  const offer = await offerFor(challenge, history, screens.dailySetups);
  return { ok: true, value: { game, rules, screens, challenge, offer } };
}

async function accept({ rules, challenge: { setup, seed, actions }, offer }: Checked): Promise<void> {
  const { resume, played, day } = offer;
  if (resume && !(await addRival(resume.id, actions))) toast(challengeTexts.value.noRival);
  const race = { setup, seed, day, practice: played, rival: { actions } };
  const save = resume ?? startGame(rules, { ...race, origin: day ? 'daily' : 'own' }).save.peek();
  navigate(['game', save.id], { replace: true });
}

/** A link opens in a tab or a messenger's own browser, whose games may not be the installed app's. */
function CopyForApp(): JSX.Element | null {
  const texts = challengeTexts.value;
  if (isInstalled()) return null;
  async function copy(): Promise<void> {
    if ((await copyText(location.href)) === 'copied') toast(texts.copied);
    else prompt(resultTexts.value.copyByHand, location.href);
  }
  return (
    <>
      <small>{isIos() ? texts.keptInTab : texts.keptInBrowser}</small>
      <Button onPress={copy}>{texts.copyForApp}</Button>
    </>
  );
}

function Invitation(checked: Checked): JSX.Element {
  const texts = challengeTexts.value;
  const { game, screens, challenge } = checked;
  const { setup, summary } = challenge;
  const { resume, played, day, own } = checked.offer;
  const [terms, action] = resume
    ? [texts.begun, texts.resume]
    : played
      ? [texts.practice, texts.practise]
      : [day ? texts.countsForDay : texts.counts, texts.race];
  const deal = day ? resultTexts.value.daily(dayName(day)) : screens.describeSetup(setup);
  return (
    <Screen
      title={texts.title}
      subtitle={`${GAMES[game].title[language.value].name} · ${deal}`}
      dock={<CopyForApp />}
      bar={<Primary onPress={() => accept(checked)}>{action}</Primary>}
    >
      <p class="plaque to-beat">
        <Icon name="flag" />
        <b>{texts.toBeat}</b> <strong>{screens.describeResult(setup, summary)}</strong>{' '}
        <small>
          {summary.rank && screens.rankName(summary.rank)}{' '}
          {!summary.score && !summary.stars && texts.noResult}
        </small>{' '}
        {challenge.practice && <small>{texts.theirPractice}</small>}
      </p>
      <Rows>
        <Row icon="die" title={terms} detail={texts.sameDice} />
        {own && (
          <Row
            icon="cup"
            title={`${texts.yours}: ${screens.describeResult(setup, own.summary)}`}
            value={<Margin of={margin(own.summary, summary)} />}
          />
        )}
        <Row icon="check" title={texts.checked} />
      </Rows>
    </Screen>
  );
}

/** `c/<code>`. A messenger may have put slashes into the code. */
export function ChallengeScreen({ route }: { route: Route }): JSX.Element {
  const texts = challengeTexts.value;
  const read = useNeeded(() => check(route.slice(1).join('')), []);
  if (!read) return <Screen title={texts.title} subtitle={texts.checking} />;
  if (read.ok && read.value.challenge.summary.solo) return <Invitation {...read.value} />;
  if (read.ok) return <Screen reach title={texts.title} subtitle={texts.notSolo} />;
  const paste = <Primary onPress={() => navigate(['import'], { replace: true })}>{texts.paste}</Primary>;
  return (
    <Screen reach title={texts.title} bar={paste}>
      <p role="alert">{describeProblem(read, language.value)}</p>
    </Screen>
  );
}

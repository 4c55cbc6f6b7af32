import type { JSX } from 'preact';
import type { GlossaryEntry } from '../../../ui/game/Glossary.tsx';
import { RuleBook } from '../../../ui/game/RuleBook.tsx';
import { Row, Rows } from '../../../ui/kit/fields.tsx';
import { capitalised } from '../../../ui/language/phrases.ts';
import { BOATS } from '../data/boats.ts';
import { KINDS, OFFICERS } from '../data/cards.ts';
import { DEFAULT_SETUP } from '../rules/setup.ts';
import { titanic } from '../rules/titanic.ts';
import { Liner } from './board/Liner.tsx';
import { Token } from './board/Piece.tsx';
import { describeBoat } from './play/describe-thing.ts';
import { RankTables } from './RankTables.tsx';
import { names } from './texts/names.ts';
import { ruleTopics } from './texts/rules.ts';
import { thingTexts } from './texts/things.ts';

/** Each kind of piece, and how it moves. */
export function kindEntries(): GlossaryEntry[] {
  return KINDS.toReversed().map((kind) => ({
    picture: <Token card={{ id: OFFICERS[0], kind }} />,
    title: capitalised(names.value.kinds[kind]),
    detail: thingTexts.value.kinds[kind],
    topic: 'cards',
  }));
}

export function RulesPage({ topic }: { topic?: string }): JSX.Element {
  const { position } = titanic.start(DEFAULT_SETUP, 0);
  const figures = {
    liner: (
      <div class="liner-picture">
        <Liner position={position} label={ruleTopics.value.liner.title} />
      </div>
    ),
    cards: (
      <Rows>
        {kindEntries().map((entry) => (
          <Row key={entry.title} {...entry} />
        ))}
      </Rows>
    ),
    boats: (
      <Rows>
        {BOATS.map((_, id) => {
          const { title, sentences } = describeBoat(position, id);
          return <Row key={title} title={title} detail={sentences.filter(Boolean).join(' ')} />;
        })}
      </Rows>
    ),
    shuffled: <RankTables runs={[]} />,
  };
  return <RuleBook topics={ruleTopics.value} figures={figures} topic={topic} />;
}

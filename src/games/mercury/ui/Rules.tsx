import type { JSX } from 'preact';
import { RuleBook } from '../../../ui/game/RuleBook.tsx';
import { Rows } from '../../../ui/kit/fields.tsx';
import { SURPRISES } from '../data/surprises.ts';
import { RankTables } from './RankTables.tsx';
import { SurpriseRow } from './sheets/Explanations.tsx';
import { ruleTexts } from './texts/rules.ts';

export function Rules({ topic }: { topic?: string }): JSX.Element {
  const surprises = SURPRISES.map(({ number }) => <SurpriseRow key={number} number={number} />);
  return (
    <RuleBook
      topics={ruleTexts.value}
      topic={topic}
      figures={{ business: <RankTables runs={[]} />, surprise: <Rows>{surprises}</Rows> }}
    />
  );
}

import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import { number } from '../../../../ui/language/numbers.ts';
import type { Colour } from '../../data/certificates.ts';
import { CargoMark } from '../chart/symbols.tsx';
import type { Waiting } from '../plan/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';

/** With one colour in play, naming it on every card would only tire a screen reader's user. */
export const ColoursDiffer = createContext(true);

/** A cargo's shape, with its colour in words for a screen reader. */
export function Mark({ colour }: { colour: Colour | null }): JSX.Element {
  const named = useContext(ColoursDiffer);
  return (
    <>
      <CargoMark colour={colour} />
      {colour && named && <span class="unseen">{names.value.colours[colour]}</span>}
    </>
  );
}

/** "■ to Havana, 58,000 +2": the first card on offer, with its pay if wanted, and how many lie under it. */
export function Offer({ cards, paid }: { cards: readonly Waiting[]; paid?: boolean }): JSX.Element {
  const coloured = useContext(ColoursDiffer);
  const [first] = cards;
  if (!first) return <>{dockTexts.value.noCargo}</>;
  return (
    <>
      {coloured && <Mark colour={first.colour} />}{' '}
      {first.certificate ? names.value.to(first.certificate.to) : names.value.faceDown}
      {paid && first.certificate && `, ${number(first.certificate.pay)}`}
      {first.reservedBy !== undefined && `, ${dockTexts.value.reserved}`}
      {cards.length > 1 && ` (+${cards.length - 1})`}
    </>
  );
}

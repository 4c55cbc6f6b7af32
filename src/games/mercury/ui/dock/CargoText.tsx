import { createContext, type JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Colour } from '../../data/certificates.ts';
import { CargoMark } from '../chart/symbols.tsx';
import type { Waiting } from '../driver/port-facts.ts';
import { dockTexts } from '../texts/dock.ts';
import { names } from '../texts/names.ts';
import { placeName } from '../texts/places.ts';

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

/** "■ to Havana +2": the first card on offer, and how many lie under it. */
export function Offer({ cards, brief }: { cards: readonly Waiting[]; brief?: boolean }): JSX.Element {
  const [first] = cards;
  if (!first) return <>{dockTexts.value.noCargo}</>;
  return (
    <>
      <Mark colour={first.colour} />{' '}
      {first.certificate ? (brief ? placeName : names.value.to)(first.certificate.to) : names.value.faceDown}
      {first.reservedBy !== undefined && `, ${dockTexts.value.reserved}`}
      {cards.length > 1 && ` +${cards.length - 1}`}
    </>
  );
}

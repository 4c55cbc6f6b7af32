import './port-grid.css';
import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { at, lowest } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/kit/Button.tsx';
import { Segmented } from '../../../../ui/kit/fields.tsx';
import { type Dot, distance, dotNamed } from '../../data/board.ts';
import { NOWHERE } from '../../rules/state.ts';
import { dockTexts } from '../texts/dock.ts';
import { placeName } from '../texts/places.ts';

/** At most nine ports each, so that any port is two taps away with no scrolling. */
const REGIONS: readonly (readonly Dot[])[] = [
  'london rotterdam hamburg marseille st-petersburg murmansk odessa novorossiysk',
  'algiers alexandria kuwait dakar bombay colombo lagos durban santa-cruz',
  'shanghai nakhodka yokohama singapore saigon hong-kong jakarta sydney brisbane',
  'vancouver new-york havana los-angeles buenos-aires rio-de-janeiro',
].map((ids) => ids.split(' ').map(dotNamed));

interface PortGridProps {
  /** The grid opens on the part of the world nearest this dot. */
  readonly near: Dot;
  detail(port: Dot): ComponentChildren;
  /** Null for a port that is not chosen. */
  badge(port: Dot): string | null;
  refusal?(port: Dot): string | null;
  onPress(port: Dot): void;
}

export function PortGrid({ near, detail, badge, refusal, onPress }: PortGridProps): JSX.Element {
  const texts = dockTexts.value;
  const nearest = near === NOWHERE ? undefined : lowest(REGIONS.flat(), (port) => distance(near, port));
  const region = useSignal(
    Math.max(
      0,
      REGIONS.findIndex((ports) => ports.includes(nearest ?? NOWHERE)),
    ),
  );
  return (
    <div class="port-picker">
      <Segmented
        bare
        label={texts.region}
        value={region.value}
        options={texts.regions.map((name, index) => [index, name])}
        onChange={(index) => {
          region.value = index;
        }}
      />
      <div class="port-grid">
        {at(REGIONS, region.value).map((port) => (
          <Button
            key={port}
            pressed={badge(port) !== null}
            refusal={refusal?.(port)}
            onPress={() => onPress(port)}
          >
            <b>{placeName(port)}</b> <small>{detail(port)}</small> {badge(port) && <i>{badge(port)}</i>}
          </Button>
        ))}
      </div>
    </div>
  );
}

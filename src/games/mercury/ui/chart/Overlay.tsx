import type { JSX } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { Arrows, Lanes, Margins } from './Lines.tsx';
import type { Layout } from './layout.ts';
import { Leaders, Marks, SpecialDots, Tags } from './Markers.tsx';
import { Names, Ports } from './Ports.tsx';
import type { ChartProps } from './props.ts';

export interface Picture {
  readonly layout: Layout;
  readonly props: ChartProps;
  readonly language: Language;
}

export const PORTS_OVERLAY = 1;

/** All that is drawn over the paper and stands still while a ship glides, from the bottom up. */
export const OVERLAYS: readonly ((picture: Picture) => JSX.Element)[] = [
  ({ layout, props }: Picture): JSX.Element => (
    <>
      <Margins view={layout.view} />
      <Lanes view={layout.view} courses={props.courses} />
      <Arrows layout={layout} arrows={props.arrows} />
    </>
  ),
  ({ layout, props }: Picture): JSX.Element => (
    <>
      <Leaders layout={layout} ships={props.ships} />
      <Marks layout={layout} marks={props.marks} />
      <SpecialDots layout={layout} surprises={props.surprises} />
      <Ports layout={layout} cargo={props.cargo} />
    </>
  ),
  ({ layout, props, language }: Picture): JSX.Element => (
    <>
      <Names layout={layout} cargo={props.cargo} language={language} />
      <Tags layout={layout} marks={props.marks} />
    </>
  ),
];

import type { JSX } from 'preact';
import type { Language } from '../../../../engine/languages.ts';
import { Arrows, Lanes, Margins } from './Lines.tsx';
import type { Layout } from './layout.ts';
import { Leaders, Marks, SpecialDots, Tags } from './Markers.tsx';
import { Ports } from './Ports.tsx';
import type { ChartProps } from './props.ts';

interface OverlayProps {
  readonly layout: Layout;
  readonly props: ChartProps;
  readonly language: Language;
}

/** All that is drawn over the paper and stands still while a ship glides. */
export function Overlay({ layout, props, language }: OverlayProps): JSX.Element {
  return (
    <>
      <Margins view={layout.view} />
      <Lanes view={layout.view} courses={props.courses} />
      <Arrows layout={layout} arrows={props.arrows} />
      <Leaders layout={layout} ships={props.ships} />
      <Marks layout={layout} marks={props.marks} />
      <SpecialDots layout={layout} surprises={props.surprises} />
      <Ports layout={layout} cargo={props.cargo} language={language} />
      <Tags layout={layout} marks={props.marks} />
    </>
  );
}

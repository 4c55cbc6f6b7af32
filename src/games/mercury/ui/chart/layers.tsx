import { render } from 'preact';
import type { Frame } from '../../../../ui/camera/camera.ts';
import { carried, stretch, type View } from '../../../../ui/camera/view.ts';
import type { OVERLAYS, Picture } from './Overlay.tsx';
import { isDetailed } from './spacing.ts';

/** A picture stretched no more than this passes for the right one while the camera flies. */
const STRETCH = 1.3;

export interface Layer {
  readonly element: HTMLElement;
  readonly Overlay: (typeof OVERLAYS)[number];
  picture?: Picture;
}

export function addLayer(parent: HTMLElement, kind: string): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement('div'), { className: `chart-${kind}` }));
}

/** A layer keeps its old picture through a zoom for as long as that is the less stretched. */
export function isDue(layer: Layer, picture: Picture, { view, goal }: Frame): boolean {
  const strain = ({ layout }: Picture): number => stretch(layout.view.scale, view.scale);
  return view === goal || !layer.picture || strain(picture) <= Math.max(strain(layer.picture), STRETCH);
}

export function drawLayer(layer: Layer, picture: Picture): void {
  layer.picture = picture;
  render(
    <svg class={isDetailed(picture.layout.view) ? 'chart-detailed' : 'chart-plain'} aria-hidden="true">
      <layer.Overlay {...picture} />
    </svg>,
    layer.element,
  );
}

/** Carries a layer to where its picture lies in the view, which costs neither layout nor paint. */
export function moveLayer({ element, picture }: Layer, view: View): void {
  const drawn = picture?.layout.view ?? view;
  const { x, y } = carried({ x: 0, y: 0 }, drawn, view);
  element.style.transform = `translate(${x}px,${y}px) scale(${view.scale / drawn.scale})`;
}

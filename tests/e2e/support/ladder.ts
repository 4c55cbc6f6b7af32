import { expect } from './test.ts';

export const button = (page, name) =>
  page.getByRole('button', { name, exact: typeof name === 'string' }).last();
export const primary = (page) => page.getByTestId('primary');
export const note = (page) => page.locator('.guide-note p');
export const expectStars = (page, stars) =>
  expect(page.getByTestId('stars')).toHaveAttribute('data-value', String(stars));

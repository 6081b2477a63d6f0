import { readFileSync } from 'node:fs';
import { render } from '@testing-library/react';
import type { ComponentType } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PLANT_ART, VISITOR_ART } from '.';
import { deepen } from './parts/palette';

const DRAWINGS = Object.entries({ ...VISITOR_ART, ...PLANT_ART });
const STYLES = readFileSync(`${import.meta.dirname}/art.css`, 'utf8');

const draw = (Art: ComponentType) =>
  render(
    <svg>
      <Art />
    </svg>,
  ).container.firstElementChild!;

test.each(DRAWINGS)('the %s is one group of shapes, safe to repeat on a page', (_, Art) => {
  const svg = draw(Art);
  expect([...svg.children].map(({ tagName }) => tagName)).toEqual(['g']);
  expect(svg.querySelectorAll('path').length).toBeGreaterThan(5);
  expect(svg.innerHTML).not.toMatch(/NaN|undefined|url\(| id=|filter/);
});

test.each(DRAWINGS)('the %s has a part that moves when it is greeted', (_, Art) => {
  const parts = [...draw(Art).querySelectorAll('[class]')].map((part) => part.getAttribute('class'));
  expect(parts).not.toEqual([]);
  for (const part of parts) expect(STYLES).toContain(`.le-art-greeting .${part} {`);
});

test('24 visitors and 16 plants are all drawn differently', () => {
  expect([VISITOR_ART, PLANT_ART].map((art) => Object.keys(art).length)).toEqual([24, 16]);
  expect(new Set(DRAWINGS.map(([, Art]) => renderToStaticMarkup(<Art />))).size).toBe(40);
});

test('a colour deepens towards the shadow', () => {
  expect([0, 0.5, 1].map((share) => deepen('#fe8000', share))).toEqual([
    'rgb(254,128,0)',
    'rgb(164,72,16)',
    'rgb(74,16,32)',
  ]);
});

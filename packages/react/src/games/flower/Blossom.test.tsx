import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Blossom } from './Blossom';

test.each([
  [{}, 0, 'A closed flower bud'],
  [{ petals: 3 }, 3, 'A flower with 3 of 6 petals open'],
  [{ petals: 99, maxPetals: 99 }, 12, 'A flower with 12 of 12 petals open'],
  [{ petals: NaN }, 0, 'A closed flower bud'],
  [{ status: 'lost', maxPetals: 4 }, 4, 'A flower with 4 of 4 petals open'],
  [{ status: 'won' }, 0, 'A rainbow flower, cheering with butterflies'],
])('%j draws %i petals at one size', (props, petals, name) => {
  render(<Blossom {...props} />);
  const flower = screen.getByRole('img', { name });
  expect(flower.querySelectorAll('[data-part="petal"]')).toHaveLength(petals);
  expect([flower.dataset.petals, flower.getAttribute('viewBox')]).toEqual([String(petals), '0 0 240 280']);
});

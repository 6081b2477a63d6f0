import { expect, it } from 'vitest';
import frozen from './fixtures/place-v1.json';
import { readPlace, withNextAnimal, type AnimalsPlace } from './place';

it('opens version 1', () => {
  expect({ version: 1, ...readPlace(frozen as AnimalsPlace) }).toEqual(frozen);
});

it('starts at the title when the place is damaged', () => {
  expect(readPlace({ screen: 'round', drawn: 7 } as never)).toEqual(readPlace(undefined));
});

it('repeats no animal until a level is used up, and keeps the other levels', () => {
  let place = withNextAnimal(readPlace(undefined), 'hard');
  const [hard] = place.drawn;
  const seen: string[] = [];
  while (new Set(seen).size === seen.length) {
    place = withNextAnimal(place, 'easy');
    seen.push(place.drawn.at(-1)!);
  }
  expect(seen.length).toBeGreaterThan(10);
  expect([place.drawn, seen.at(-1) === seen.at(-2)]).toEqual([[hard, seen.at(-1)], false]);
});

import type { ReactElement } from 'react';
import { useSiteText } from '../text/useSiteText';

/** A cat, an owl and an elephant, as an old screen would draw them. */
const ROWS = [
  '#.......#.......#.......#.......######....',
  '##.....##.......#########.....###....####.',
  '#########.......#...#...#....####.##.#####',
  '##.###.##.......#.#.#.#.#...##.##.##.######',
  '#########.......#...#...#...#####.##.######',
  '.###.###...#....####.####...######..######',
  '..#####....#....##.###.##...##.###########',
  '.#######...#....##.#.#.##...##..##########',
  '.########.##.....#######..#.##..###....###',
  '.##.##.####.......#...#...###...###....###',
];

export function PixelAnimals(): ReactElement {
  const pixels = ROWS.flatMap((row, y) =>
    [...row].map((mark, x) => (mark === '#' ? `M${x} ${y}h.9v.9h-.9z` : '')),
  );
  return (
    <svg viewBox="0 0 43 10" role="img" aria-label={useSiteText().animalsPicture}>
      <path d={pixels.join('')} fill="currentColor" />
    </svg>
  );
}

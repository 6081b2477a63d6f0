import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

/** Each tint's name and its colours, in order. */
function tintsIn(path: string): string[][] {
  const css = readFileSync(new URL(path, import.meta.url), 'utf8');
  return [...css.matchAll(/\[data-tint='(\w+)'\] \{([^}]*)\}/g)].map(([, name = '', rules = '']) => [
    name,
    ...(rules.match(/#\w+/g) ?? []),
  ]);
}

// The games keep their colours to themselves, so the page around them has its own copy.
it('tints the page with the colours that tint the games', () => {
  const ofGames = tintsIn('../../../../packages/react/src/theme/settings.css');
  expect(ofGames).toHaveLength(5);
  expect(tintsIn('settings.css')).toEqual(ofGames);
});

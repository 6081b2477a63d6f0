import { act, render, renderHook } from '@testing-library/react';
import { expect, it, vi } from 'vitest';
import { browserStorage, useLearners } from '@learn-em/react';
import frozen from './fixtures/round-v1.json';
import { TilesScreen } from './TilesScreen';

const KEY = 'learn-em:tiles-round:guest:dictionary:pictures';

it('opens version 1 of a round, with its first tile laid', async () => {
  localStorage.setItem(KEY, JSON.stringify(frozen));
  const learners = renderHook(() => useLearners(browserStorage)).result.current;
  const list = { language: 'en', words: [{ word: 'fish' }, { word: 'ship' }] };
  const choice = { pack: 'dictionary', level: 'pictures' } as const;
  const { container } = render(<TilesScreen {...{ list, choice, learners }} />);
  await act(() => vi.dynamicImportSettled());
  expect(JSON.parse(localStorage.getItem(KEY)!)).toEqual(frozen);
  expect(container.querySelectorAll('[data-part=tile]')).toHaveLength(frozen.tiles.length);
});

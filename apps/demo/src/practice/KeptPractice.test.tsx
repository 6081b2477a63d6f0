import { act, render, renderHook } from '@testing-library/react';
import { afterEach, expect, it, vi } from 'vitest';
import { useLearners } from '@learn-em/react';
import frozen from './fixtures/practice-rounds-v1.json';
import { KeptPractice } from './KeptPractice';

afterEach(() => void vi.useRealTimers());

it('opens version 1 of the words that she left, at the one on this list, with her miss', async () => {
  vi.setSystemTime(new Date(2026, 2, 2, 12));
  localStorage.setItem('learn-em:practice-rounds:fox', JSON.stringify(frozen));
  const guest = renderHook(() => useLearners(undefined)).result.current;
  await act(async () => {});
  const { container } = render(
    <KeptPractice
      list={{ language: 'en', words: [{ word: 'rain' }, { word: 'sun' }] }}
      learners={{ ...guest, learner: { id: 'fox', name: 'Fox', picture: '🦊' } }}
    />,
  );
  expect(container.querySelector('[data-part=marks]')?.textContent).toMatch(/s.*o.*u.*n/);
});

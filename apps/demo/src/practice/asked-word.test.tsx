import { render, waitFor } from '@testing-library/react';
import { expect, it } from 'vitest';
import { browserStorage, useLearners } from '@learn-em/react';
import { askedWords } from './asked-word';
import { KeptPractice } from './KeptPractice';

function Practice() {
  return (
    <KeptPractice
      list={{ language: 'en', words: [{ word: 'ant' }] }}
      learners={useLearners(browserStorage)}
    />
  );
}

it('keeps the word that is being asked from this child’s garden, after she has left the screen', async () => {
  const page = render(<Practice />);
  await waitFor(() => expect(askedWords(0)).toEqual(['ant']));
  page.unmount();
  expect([askedWords(0), askedWords(1)]).toEqual([['ant'], []]);
});

import { fireEvent, render, screen, waitFor } from '@testing-library/react';
import { beforeEach, expect, it } from 'vitest';
import { TeacherScreen } from '../TeacherScreen';

const OFFER = 'Spell the English words instead';
const value = (label: string) => screen.getByLabelText<HTMLInputElement>(label).value;

async function paste(text: string, firstWord: string) {
  fireEvent.change(screen.getByLabelText(/Paste or type/), { target: { value: text } });
  await waitFor(() => expect(value('Word 1')).toBe(firstWord), { timeout: 30_000 });
}

beforeEach(() => localStorage.clear());

it('says which language pupils will spell, and changes to English at a press', async () => {
  render(<TeacherScreen />);
  await paste('Polish\tEnglish\nkot\tcat\npies\tdog', 'kot');
  screen.getByText('Pupils will spell the words in the “Polish” column.');
  fireEvent.click(screen.getByText(OFFER));
  await waitFor(() => expect(value('Word 1')).toBe('cat'), { timeout: 30_000 });
  expect(value('Language of the words')).toMatch(/^en/);
  expect(screen.queryByText(OFFER)).toBeNull();

  await paste('English\tPolish\nhen\tkura\ncow\tkrowa', 'hen');
  expect(screen.queryByText(OFFER)).toBeNull();
});

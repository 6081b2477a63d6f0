import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { LetterPicker } from './LetterPicker';

const letters = () =>
  screen
    .getAllByRole('button')
    .map((key) => key.textContent)
    .join('');

test('has one tab stop, which the arrows move', async () => {
  const onPick = vi.fn();
  render(<LetterPicker onPick={onPick} />);
  await userEvent.keyboard('{Tab}{ArrowRight}{ArrowRight}{Enter}{End} {ArrowRight}{Enter}{ArrowLeft}');
  expect(onPick.mock.calls.join('')).toBe('cza');
  expect(screen.getAllByRole('button').filter((key) => key.tabIndex === 0)).toEqual([screen.getByText('z')]);
});

test('a marked key says how it went, and is not picked again', async () => {
  const onPick = vi.fn();
  render(<LetterPicker correct={['A']} wrong={['z']} onPick={onPick} />);
  await userEvent.click(screen.getByRole('button', { name: 'a, in the word' }));
  await userEvent.click(screen.getByRole('button', { name: 'z, not in the word' }));
  expect(onPick).not.toHaveBeenCalled();
});

test('follows the language and its keyboard', () => {
  const { rerender } = render(<LetterPicker language="es" />);
  expect(letters()).toContain('mnño');
  rerender(<LetterPicker language="fr" letterOrder="keyboard" />);
  expect(letters()).toMatch(/^azerty/);
});

test('in a right-to-left alphabet, left is onward', async () => {
  render(<LetterPicker language="he" />);
  await userEvent.keyboard('{Tab}{ArrowLeft}');
  expect(document.activeElement?.textContent).toBe('ב');
});

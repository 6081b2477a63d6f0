import { fireEvent, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { Clue } from './Clue';

const part = (name: string) => document.querySelector<HTMLElement>(`[data-part=${name}]`);
const tap = () => fireEvent.click(part('translate')!);

test('a translation shows at a tap, in its own direction, and closes for the next word', () => {
  const { rerender } = render(<Clue entry={{ word: 'cat', clue: 'It purrs.', translation: 'قطة' }} />);
  expect(document.body.textContent).toBe('It purrs.');
  tap();
  expect(part('translation')).toMatchObject({ textContent: 'قطة', dir: 'auto', lang: '' });
  expect(part('translate')?.getAttribute('aria-expanded')).toBe('true');
  rerender(<Clue entry={{ word: 'dog', translation: 'perro' }} />);
  expect(part('translation')).toBeNull();
  tap();
  expect(part('clue')?.textContent).toBe('perro');
});

test.each([
  ['bus', 'el autobús', 'el auto___'],
  ['hand', 'die Hand', 'die ___'],
  ['park', 'zaparkować', 'za___ować'],
  ['a', 'una', 'una'],
])('%s is blanked in “%s” until it is revealed', (word, translation, blanked) => {
  const { rerender } = render(<Clue entry={{ word, translation }} />);
  tap();
  expect(part('translation')?.textContent).toBe(blanked);
  rerender(<Clue entry={{ word, translation }} revealed />);
  expect(part('translation')?.textContent).toBe(translation);
});

test('a translation that is only the hidden word has no button', () => {
  render(<Clue entry={{ word: 'hotel', clue: 'You stay there.', translation: 'Hôtel' }} />);
  expect(part('translate')).toBeNull();
});

test('a translation that is already the clue has no button', () => {
  render(<Clue entry={{ word: 'dog', clue: 'perro', translation: 'perro' }} />);
  expect(part('translate')).toBeNull();
});

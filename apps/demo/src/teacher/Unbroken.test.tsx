import { render } from '@testing-library/react';
import { expect, it } from 'vitest';
import { Unbroken } from './Unbroken';

it('holds an ending to its hyphen, and leaves a long compound free to break', () => {
  const text = 'Add -ing to a-e words, my great-great-grandmother said';
  const { container } = render(<Unbroken text={text} />);
  expect(container.textContent).toBe(text);
  const held = [...container.querySelectorAll('[style*=nowrap]')];
  expect(held.map(({ textContent }) => textContent)).toEqual(['-ing', 'a-e']);
});

import { expect, test } from 'vitest';
import { toCsv } from './csv';

test('starts with a BOM, ends lines with CRLF and quotes what needs it', () => {
  expect(toCsv([['café', 'a, b', 'say "hi"', 'x;y', 'two\nlines', -3]])).toBe(
    '\ufeffcafé,"a, b","say ""hi""","x;y","two\nlines",-3\r\n',
  );
});

test.each(['=1+1', '+1', '-ing', '@sum', ' =1', '\tx', '＝1', "'=1"])(
  '%j cannot become a formula',
  (cell) => {
    expect(toCsv([[cell]]).replace(/[\ufeff"]|\r\n/g, '')).toBe(`'${cell}`);
  },
);

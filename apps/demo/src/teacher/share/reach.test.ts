import { encode } from 'uqr';
import { expect, it } from 'vitest';
import { isLocal, lengthWarning, QR_LIMIT } from './reach';

it('knows which addresses pupils cannot reach', () => {
  const local = ['http://localhost:5173/', 'http://127.0.0.1/', 'http://[::1]/', 'file:///play.html'];
  expect([...local, 'https://localhost.example.org/', 'nonsense'].filter(isLocal)).toEqual(local);
});

it('says where a link is too long to go', () => {
  expect(lengthWarning('x'.repeat(2024))).toBe('');
  expect(lengthWarning('x'.repeat(2025))).toMatch(/Classroom \(2,024\)\./);
  expect(lengthWarning('x'.repeat(QR_LIMIT + 1))).toMatch(/QR code/);
  expect(encode('x'.repeat(QR_LIMIT), { ecc: 'L' }).version).toBe(40);
  expect(() => encode('x'.repeat(QR_LIMIT + 1), { ecc: 'L' })).toThrow();
});

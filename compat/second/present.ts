import assert from 'node:assert/strict';

/** The value, which must be there. */
export function present<Value>(value: Value | undefined): Value {
  assert.ok(value !== undefined);
  return value;
}

import { useMemo } from 'react';

/** The same object for as long as its JSON is the same. Each read of IndexedDB gives a new one. */
export function useSame<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  return useMemo(() => JSON.parse(text) as Value, [text]);
}

import { useState } from 'react';

/** Whether `id` is the first that this component has been given, for what need be told only once in a sitting. */
export function useIsFirst(id: string | number | undefined): boolean {
  const [first, setFirst] = useState(id);
  if (first === undefined && id !== undefined) setFirst(id);
  return id !== undefined && id === (first ?? id);
}

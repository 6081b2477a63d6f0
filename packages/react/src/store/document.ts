import { DAY_MS, rulesOf, type StoredKind } from './keys';

/**
 * The document in stored text, or `undefined` if there is none or it has expired. It throws for text that is
 * damaged or from a newer release, which must then be left as it is.
 */
export function readDocument<Value>(kind: StoredKind, text: string | null | undefined): Value | undefined {
  if (text === null || text === undefined) return undefined;
  const { version, days } = rulesOf(kind);
  const stored = JSON.parse(text) as (Value & { version?: number; until?: number }) | null;
  if (stored?.version !== version) throw new Error(`This is not version ${version} of ${kind}.`);
  return days && Number(stored.until) <= Date.now() ? undefined : stored;
}

export function writeDocument(kind: StoredKind, value: object): string {
  const { version, days } = rulesOf(kind);
  return JSON.stringify({ version, ...value, ...(days && { until: Date.now() + days * DAY_MS }) });
}

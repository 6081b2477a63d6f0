import { openDB, type IDBPDatabase } from 'idb';
import * as v from 'valibot';
import { schoolClass, type SchoolClass } from '../school-class';
import type { Change } from './changes';

const NAME = 'learn-em-classes';
const STORE = 'classes';

export type Stored = {
  classes: readonly SchoolClass[];
  /** The ids of records that are damaged or newer. They are never written to. */
  unreadable: readonly string[];
};

function sorted(records: { id: string }[]): Stored {
  const classes = records.filter((record): record is SchoolClass => v.is(schoolClass, record));
  const read = new Set<object>(classes);
  return { classes, unreadable: records.filter((record) => !read.has(record)).map(({ id }) => id) };
}

async function applyTo(database: IDBPDatabase, changes: readonly Change[]): Promise<Stored> {
  if (changes.length === 0) return sorted(await database.getAll(STORE));
  const transaction = database.transaction(STORE, 'readwrite');
  const { store } = transaction;
  async function write(): Promise<Stored> {
    const { classes: before, unreadable } = sorted(await store.getAll());
    const classes = changes
      .reduce((now, change) => change(now), before)
      .filter(({ id }) => !unreadable.includes(id));
    for (const one of classes) if (!before.includes(one)) await store.put(one);
    for (const { id } of before) if (!classes.some((one) => one.id === id)) await store.delete(id);
    return { classes, unreadable };
  }
  try {
    return (await Promise.all([write(), transaction.done]))[0];
  } catch (error) {
    // A write that throws, unlike one that fails, would leave the writes before it standing.
    if (!transaction.error) transaction.abort();
    throw error;
  }
}

/**
 * Makes the changes to what is stored now, all or none, and gives the result. Tabs take turns at a transaction, so
 * none undoes another's work. The connection is not kept, since Safari drops an idle one.
 */
export async function transact(changes: readonly Change[]): Promise<Stored> {
  const database = await openDB(NAME, 1, {
    upgrade: (fresh) => void fresh.createObjectStore(STORE, { keyPath: 'id' }),
  });
  try {
    return await applyTo(database, changes);
  } finally {
    database.close();
  }
}

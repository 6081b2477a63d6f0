import type { Connection } from './connection';
import type { Field, Lms } from './lms';
import { standInsFor } from './stand-in';

export type Delivery = 'sent' | 'waiting' | 'refused';

/** Gets values to the portal, holding them while there is no connection and repeating any that may be lost. */
export type Outbox = {
  delivery(): Delivery;
  send(fields: readonly Field[]): void;
  /** Makes a last try whatever the connection, since the page is closing. */
  close(fields: readonly Field[]): void;
};

/** Interactions are optional in 1.2 and may stop at 250 in 2004, so a refusal of these is not a failure. */
const OPTIONAL = /^cmi\.interactions\.|session_time$/;

/** `onChange` is called whenever `delivery` may have changed. */
export function openOutbox(lms: Lms, connection: Connection, onChange: () => void): Outbox {
  const unsent = new Map<string, string>();
  /** Committed, and not yet known to have arrived. */
  const unconfirmed = new Map<string, string>();
  let commits = 0;
  let confirming = Promise.resolve();
  let mayBeLost = false;
  let isCutOff = false;
  let isRefused = false;
  let isClosed = false;

  function commit(): void {
    if (mayBeLost) {
      for (const field of standInsFor([...unconfirmed], lms.version)) lms.set(...field);
      lms.commit();
    }
    const fields = new Map([...(mayBeLost ? unconfirmed : []), ...unsent]);
    unsent.clear();
    isRefused = false;
    for (const [name, value] of fields) {
      unconfirmed.set(name, value);
      if (!lms.set(name, value) && !OPTIONAL.test(name)) isRefused = true;
    }
    mayBeLost = !lms.commit();
  }

  async function confirm(commitNumber: number): Promise<void> {
    if (!(await connection.isReachable())) isCutOff = mayBeLost = true;
    else if (commitNumber === commits && !mayBeLost) unconfirmed.clear();
    onChange();
  }

  function flush(): void {
    if (isClosed) return;
    isCutOff ||= !connection.isOnline();
    if (!isCutOff) {
      commit();
      const commitNumber = ++commits;
      // In turn, so that a quick answer cannot overtake the news that an earlier commit was lost.
      confirming = confirming.then(() => confirm(commitNumber));
    }
    onChange();
  }

  connection.watch(async () => {
    if (isClosed || !(isCutOff || mayBeLost)) return;
    isCutOff = !(await connection.isReachable());
    flush();
  });

  return {
    delivery: () => (isCutOff ? 'waiting' : mayBeLost || isRefused ? 'refused' : 'sent'),
    send(fields) {
      for (const field of fields) unsent.set(...field);
      flush();
    },
    close(fields) {
      for (const field of fields) unsent.set(...field);
      commit();
      isClosed = true;
    },
  };
}

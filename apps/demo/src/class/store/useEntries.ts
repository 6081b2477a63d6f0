import type { HandIn } from '@learn-em/core';
import { readHandIns } from '@learn-em/core/classroom';
import { useEffect, useState } from 'react';
import type { Entry } from '../names/match';

type Read = { handIns: Map<string, HandIn | undefined>; entries: Entry[]; unreadable: number };

/** What a class's codes hold; undefined at first. Each code is read once, however often the class changes. */
export function useEntries(codes: readonly string[]): Omit<Read, 'handIns'> | undefined {
  const [read, setRead] = useState<Read>();
  useEffect(() => {
    if (read?.handIns.size === new Set(codes).size && codes.every((code) => read.handIns.has(code))) return;
    let isCurrent = true;
    void Promise.all(
      codes.map(
        async (code) => [code, read?.handIns.get(code) ?? (await readHandIns(code)).handIns[0]] as const,
      ),
    ).then((pairs) => {
      const handIns = new Map(pairs);
      const entries = [...handIns].flatMap(([code, handIn]) => (handIn ? [{ code, handIn }] : []));
      if (isCurrent) setRead({ handIns, entries, unreadable: handIns.size - entries.length });
    });
    return () => {
      isCurrent = false;
    };
  }, [codes, read]);
  return read;
}

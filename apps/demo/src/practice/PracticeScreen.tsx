import { useMemo, useState, type ReactElement } from 'react';
import type { WordList } from '@learn-em/core';
import type { UseLearnersResult } from '@learn-em/react';
import { Loading } from '../shell/Waiting';
import { KeptPractice } from './KeptPractice';

type PracticeScreenProps = { list: WordList; learners: UseLearnersResult };

/** New words come in a list's order, and a pack in alphabetical order would give ten that start with a. */
function mixed(list: WordList): WordList {
  const golden = (index: number): number => (index * 0.618034) % 1;
  const placed = list.words.map((entry, index) => ({ entry, place: golden(index) }));
  return { ...list, words: placed.sort((a, b) => a.place - b.place).map(({ entry }) => entry) };
}

export function PracticeScreen({ list, learners }: PracticeScreenProps): ReactElement {
  const words = useMemo(() => mixed(list), [list]);
  // Once started it stays, so that a guest who names their garden in mid-sitting carries on.
  const [hasStarted, setHasStarted] = useState(false);
  if (!hasStarted && learners.status !== 'loading') setHasStarted(true);
  if (!hasStarted) return <Loading />;
  return <KeptPractice list={words} learners={learners} />;
}

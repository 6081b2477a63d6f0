import { browserStore, type UseLearnersResult } from '@learn-em/react';
import { useChildsDocument } from '../shell/useChildsDocument';
import { listName, readChoice, type WordChoice } from './word-choice';

export type KeptChoice = {
  choice: WordChoice;
  choose: (change: Partial<WordChoice>) => void;
  isKept: boolean;
};

function hasPlayedEasy(learnerId: string | undefined): boolean {
  const name = listName({ pack: 'dictionary', level: 'easy' });
  return !!browserStore.open('round', { learnerId, name }).read();
}

/** The pack and level that this child last chose. */
export function useWordChoice(learners: UseLearnersResult): KeptChoice {
  const [choice, setChoice, isKept] = useChildsDocument<WordChoice>('choice', learners, (stored) =>
    readChoice(stored, hasPlayedEasy(learners.learner?.id)),
  );
  return { choice, choose: (change) => setChoice({ ...choice, ...change }), isKept };
}

import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { WordList } from '@learn-em/core';
import {
  browserStore,
  SpellingPractice,
  today,
  type SavedPracticeRound,
  type StorageSlot,
  type UseLearnersResult,
} from '@learn-em/react';
import { setAskedWord } from './asked-word';

type KeptPracticeProps = { list: WordList; learners: UseLearnersResult };

/** The latest is first. There can be several, since a child may leave a word for another list and come back. */
type Rounds = { rounds: SavedPracticeRound[] };

function slotOf(learnerId: string | undefined): StorageSlot<Rounds> | undefined {
  return learnerId ? browserStore.open('practice-rounds', { learnerId }) : undefined;
}

function todaysRounds(stored: Rounds | undefined): SavedPracticeRound[] {
  return Array.isArray(stored?.rounds) ? stored.rounds.filter((round) => round?.day === today()) : [];
}

function keep(learnerId: string | undefined, word: string, round?: SavedPracticeRound): void {
  slotOf(learnerId)?.change((stored) => {
    const others = todaysRounds(stored).filter((one) => one.word !== word);
    const rounds = round ? [round, ...others] : others;
    return rounds.length > 0 ? { rounds } : undefined;
  });
}

/** Practice that picks up a named child's word where she left it. Mount it afresh for another child or list. */
export function KeptPractice({ list, learners }: KeptPracticeProps): ReactElement {
  const learnerId = learners.learner?.id;
  const [resumed] = useState(() =>
    todaysRounds(slotOf(learnerId)?.read()).find((round) =>
      list.words.some(({ word }) => word === round.word),
    ),
  );
  const inPlay = useRef(resumed);

  // A guest who takes a name in mid-word brings that word with her.
  useEffect(() => {
    if (inPlay.current) keep(learnerId, inPlay.current.word, inPlay.current);
  }, [learnerId]);

  function onRoundChange(round: SavedPracticeRound | undefined): void {
    const word = (round ?? inPlay.current)?.word;
    inPlay.current = round;
    if (word) keep(learnerId, word, round);
  }

  return (
    <SpellingPractice
      words={list}
      progress={learners.progress}
      onAsk={(word) => setAskedWord(learners.turn, word)}
      onProgressChange={(progress) => {
        setAskedWord(learners.turn);
        learners.merge(progress);
      }}
      defaultRound={resumed}
      onRoundChange={onRoundChange}
      autoFocus
    />
  );
}

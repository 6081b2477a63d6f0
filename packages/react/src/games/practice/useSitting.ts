import { useEffect, useState } from 'react';
import type { Problem, Progress, Words } from '@learn-em/core';
import {
  createSitting,
  finishQuestion,
  toPlayableList,
  type PlayableList,
  type Sitting,
} from '@learn-em/core/internal';
import { isEqual } from '../../frame/is-equal';
import { attempt } from '../../frame/problem';
import { today } from '../../learners/today';

/** A change to any of these starts again. */
type Setup = { words: Words; language?: string; learnerId?: string; isReady: boolean };

type Held = { setup: Setup; count: number; list?: PlayableList; sitting?: Sitting; problem?: Problem };

type Sittings = Omit<Held, 'setup'> & {
  /** Starts another sitting, on words that are not due if none is. */
  start: () => void;
  finishQuestion: (correct: boolean) => void;
};

function begin(setup: Setup, progress: Progress, count: number, isAsked: boolean): Held {
  const { value, problem } = attempt(() => {
    const list = toPlayableList(setup.words, setup);
    if (!setup.isReady) return { list };
    const due = createSitting(progress, list, today());
    return {
      list,
      sitting: isAsked && due.questions.length === 0 ? createSitting(progress, list, today(), true) : due,
    };
  });
  return { setup, count, ...value, problem };
}

/** Holds one sitting after another. None starts on a server, which does not know the child's day. */
export function useSitting(given: Setup, progress: Progress): Sittings {
  const [isMounted, setIsMounted] = useState(false);
  // eslint-disable-next-line react-hooks/set-state-in-effect
  useEffect(() => setIsMounted(true), []);
  const setup = { ...given, isReady: given.isReady && isMounted };

  const [stored, setHeld] = useState(() => begin(setup, progress, 0, false));
  const held = isEqual(stored.setup, setup) ? stored : begin(setup, progress, stored.count + 1, false);
  if (held !== stored) setHeld(held);

  return {
    ...held,
    start: () => setHeld(begin(setup, progress, held.count + 1, true)),
    finishQuestion: (correct) =>
      setHeld({ ...held, sitting: held.sitting && finishQuestion(held.sitting, correct) }),
  };
}

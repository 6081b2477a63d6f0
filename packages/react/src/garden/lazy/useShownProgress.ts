import { useEffect, useMemo, useReducer } from 'react';
import type { Progress } from '@learn-em/core';
import { withoutWords } from '@learn-em/core/internal';
import { today } from '../../learners/today';
import { answeredInOpenTests } from '../../store/open-tests';
import type { PageStore } from '../page-store';
import type { WhoseGarden } from '../props';

/** Her progress without the answers of a test that is under way, whether here or elsewhere in this browser. */
export function useShownProgress({
  progress,
  storage,
  learnerId,
  quiet,
  pageStore,
}: WhoseGarden & { quiet?: boolean; pageStore: PageStore }): { progress: Progress; isInTest: boolean } {
  const read = (): string | undefined =>
    storage === pageStore.browserStorage ? answeredInOpenTests(learnerId)?.join('\n') : undefined;
  const [answered, readAgain] = useReducer(read, undefined, read);
  useEffect(() => {
    readAgain();
    return pageStore.watchStorage(readAgain);
  }, [pageStore, progress, quiet]);
  const day = quiet ? today() : undefined;
  const shown = useMemo(
    () => withoutWords(progress, answered ? answered.split('\n') : [], day),
    [progress, answered, day],
  );
  return { progress: shown, isInTest: !!quiet || answered !== undefined };
}

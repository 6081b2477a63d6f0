import { useMemo, type ReactElement } from 'react';
import { wordStandings } from '@learn-em/core';
import { browserStorage, Garden, today, type UseLearnersResult } from '@learn-em/react';
import { useGardenProgress } from '../shell/useGardenProgress';
import { useSiteText } from '../text/useSiteText';
import { askedWords } from './asked-word';
import './garden-screen.css';

export function GardenScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const { learner, status } = learners;
  const progress = useGardenProgress(learners);
  const text = useSiteText();
  const day = today();
  // The review asks only the words that `learners` holds.
  const hasDue = useMemo(
    () => wordStandings(learners.progress, day).some(({ dueDay }) => dueDay <= day),
    [learners.progress, day],
  );
  const mayBeElsewhere = !learner && learners.learners.length > 0 && progress.words.length === 0;
  return (
    <section className="garden-screen">
      {mayBeElsewhere && <p className="note">{text.gardenElsewhere}</p>}
      <Garden
        progress={progress}
        storage={browserStorage}
        learnerId={learner?.id}
        hideWords={askedWords(learners.turn)}
        loading={status === 'loading'}
        onKeep={learner ? undefined : learners.offerName}
      >
        {status !== 'loading' && (
          <a className="pill primary" href={hasDue ? '#/review' : '#/practice'}>
            <svg viewBox="0 0 24 24" aria-hidden="true">
              <path d="M3 21l1-6L16 3l5 5L9 20zM13 6l5 5" />
            </svg>
            {text.practise}
          </a>
        )}
      </Garden>
    </section>
  );
}

import { useMemo, type ReactElement } from 'react';
import { wordStandings } from '@learn-em/core';
import { browserStorage, Garden, today, type UseLearnersResult } from '@learn-em/react';
import { useSiteText } from '../text/useSiteText';
import './garden-screen.css';

/** The site's learner bar, above every screen, has the only form that takes a name. */
function openKeepMyGarden(): void {
  const button = document.querySelector<HTMLElement>('[data-part=keep-garden]');
  button?.focus();
  if (button?.getAttribute('aria-expanded') !== 'true') button?.click();
}

export function GardenScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const { progress, learner, status } = learners;
  const text = useSiteText();
  const day = today();
  const hasDue = useMemo(
    () => wordStandings(progress, day).some(({ dueDay }) => dueDay <= day),
    [progress, day],
  );
  const mayBeElsewhere = !learner && learners.learners.length > 0 && progress.words.length === 0;
  return (
    <section className="garden-screen">
      {mayBeElsewhere && <p className="note">{text.gardenElsewhere}</p>}
      <Garden
        progress={progress}
        storage={browserStorage}
        learnerId={learner?.id}
        loading={status === 'loading'}
        onKeep={learner ? undefined : openKeepMyGarden}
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

import { useMemo, useState, type ReactElement } from 'react';
import { wordStandings } from '@learn-em/core';
import { today, WordGarden, type UseLearnersResult } from '@learn-em/react';
import { Loading } from '../shell/Waiting';
import './garden-screen.css';

/** A thousand drawings at once would stall a cheap tablet. */
const PLANTS_A_PAGE = 60;

export function GardenScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const { progress, learner, status } = learners;
  const day = today();
  const [shown, setShown] = useState(PLANTS_A_PAGE);
  const words = useMemo(
    () =>
      wordStandings(progress, day).sort((a, b) => b.growth - a.growth || b.lastDay.localeCompare(a.lastDay)),
    [progress, day],
  );
  if (status === 'loading') return <Loading />;

  const hasDue = words.some(({ dueDay }) => dueDay <= day);
  const mayBeElsewhere = !learner && learners.learners.length > 0;
  const says =
    words.length === 0
      ? `Spell a word to plant it here.${mayBeElsewhere ? ' Have a garden already? Press “Not you?”' : ''}`
      : hasDue
        ? 'A drop shows a word that is ready to grow.'
        : 'Every plant is watered.';
  return (
    <section className="garden-screen">
      <WordGarden words={words.slice(0, shown)} day={day}>
        <div className="garden-sign">
          <h2>{learner?.picture} My garden</h2>
          <p key={says}>{says}</p>
        </div>
        <a className="pill primary" href={hasDue ? '#/review' : '#/practice'}>
          Practise
        </a>
      </WordGarden>
      {words.length > shown && (
        <p className="note">
          <button type="button" className="pill" onClick={() => setShown(shown + PLANTS_A_PAGE)}>
            More plants
          </button>
        </p>
      )}
    </section>
  );
}

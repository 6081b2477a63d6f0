import { Fragment, useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Progress } from '@learn-em/core';
import { causeNames } from '@learn-em/core/classroom';
import { causeGroups, type CauseGroup } from './cause-groups';
import { reportRows } from './report-rows';

type Sounds = typeof import('@learn-em/core/sounds');

/** The table above has every misspelling. A cause needs only enough to show the pattern. */
const MOST_EXAMPLES = 8;

const NO_CAUSE = {
  name: 'No clear cause',
  meaning: 'Too far from the word to tell, or a word whose sounds are not known.',
};

function Group({ cause, misspellings }: CauseGroup): ReactElement {
  const { name, meaning } = cause ? causeNames[cause] : NO_CAUSE;
  const more = misspellings.length - MOST_EXAMPLES;
  return (
    <li className="report-box" data-cause={cause}>
      <h4>{`${name}: ${misspellings.length}`}</h4>
      <small>{meaning}</small>
      <p>
        {misspellings.slice(0, MOST_EXAMPLES).map(({ word, typed, language }, index) => (
          <Fragment key={`${language} ${word} ${typed}`}>
            {index > 0 && '; '}
            <bdi lang={language} translate="no">
              <i>{typed}</i>
            </bdi>
            {' for '}
            <bdi lang={language} translate="no">
              <b>{word}</b>
            </bdi>
          </Fragment>
        ))}
        {more > 0 && `; and ${more} more`}
      </p>
    </li>
  );
}

/** One child's misspellings by cause, for an adult. The sounds come later, so that the table never waits for them. */
export function Causes({ progress, day }: { progress: Progress; day: string }): ReactElement | null {
  const rows = useMemo(() => reportRows(progress, day), [progress, day]);
  const hasMisspellings = rows.some(({ misspellings }) => misspellings.length > 0);
  const [sounds, setSounds] = useState<Sounds | 'failed'>();
  useEffect(() => {
    if (hasMisspellings) import('@learn-em/core/sounds').then(setSounds, () => setSounds('failed'));
  }, [hasMisspellings]);
  const groups = useMemo(
    () => (typeof sounds === 'object' ? causeGroups(rows, sounds.explainSpelling, navigator.languages) : []),
    [rows, sounds],
  );
  if (!hasMisspellings || !sounds) return null;

  return (
    <section className="report-causes" aria-labelledby="report-causes">
      <h3 id="report-causes">Misspellings by cause</h3>
      {sounds === 'failed' ? (
        <p>The causes could not be loaded. Check your connection, and reload the page.</p>
      ) : (
        <>
          <p>The latest three misspellings of each word, each under its likeliest cause.</p>
          <ul>
            {groups.map((group) => (
              <Group key={`${group.cause} ${group.misspellings.length}`} {...group} />
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

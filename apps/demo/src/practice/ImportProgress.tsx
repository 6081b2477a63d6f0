import { useState, type ChangeEvent, type ReactElement } from 'react';
import type { UseLearnersResult } from '@learn-em/react';
import { MAX_FILE_BYTES, readProgressFile, refuse, type Garden } from './progress-file';
import { nameOf } from './report-rows';

export type Notice = { text: string; isProblem?: boolean; isBusy?: boolean };

type ImportProgressProps = { learners: UseLearnersResult; onNotice: (notice: Notice) => void };

/** `into` is a learner's id, or empty for a new one. */
type Arrival = Garden & { into: string };

/** Opens a progress file. Merging cannot be undone, so the adult first confirms who is who. */
export function ImportProgress({ learners, onNotice }: ImportProgressProps): ReactElement {
  const [arrivals, setArrivals] = useState<Arrival[]>([]);

  async function read(event: ChangeEvent<HTMLInputElement>): Promise<void> {
    const chosen = event.currentTarget.files?.[0];
    // Cleared, so that choosing the same file again is noticed.
    event.currentTarget.value = '';
    if (!chosen) return;
    const file =
      chosen.size > MAX_FILE_BYTES
        ? refuse('too-large')
        : readProgressFile(await chosen.text().catch(() => ''));
    const matchOf = (garden: Garden): string =>
      learners.learners.find((one) => one.id === garden.id || nameOf(one) === nameOf(garden))?.id ?? '';
    setArrivals(file.ok ? file.gardens.map((garden) => ({ ...garden, into: matchOf(garden) })) : []);
    onNotice(
      file.ok
        ? { text: 'Check who is who, then add the progress.' }
        : { text: file.error.message, isProblem: true },
    );
  }

  async function add(): Promise<void> {
    setArrivals([]);
    onNotice({ text: 'Adding the progress…', isBusy: true });
    // The notice is drawn before the work, which takes seconds for a whole class.
    await new Promise((resolve) => setTimeout(resolve, 50));
    const failed: string[] = [];
    for (const arrival of arrivals) {
      const known = learners.learners.find(({ id }) => id === arrival.into);
      const learner = known ?? (await learners.add(arrival));
      const isKept = learner && (await learners.open(learner.id, arrival.progress)).status === 'kept';
      if (!isKept) failed.push(nameOf(arrival));
    }
    onNotice(
      failed.length > 0
        ? {
            text: `Not added: ${failed.join(', ')}. This browser’s storage is full, blocked or unreadable.`,
            isProblem: true,
          }
        : { text: 'The progress was added.' },
    );
  }

  return (
    <>
      <label className="pill report-file">
        Open a progress file
        <input type="file" accept=".json,application/json" onChange={read} />
      </label>
      {arrivals.length > 0 && (
        <fieldset className="report-box">
          <legend>In this file</legend>
          {arrivals.map((arrival, index) => (
            <label key={index}>
              Add {arrival.progress.words.length} {arrival.progress.words.length === 1 ? 'word' : 'words'} of{' '}
              <bdi>{nameOf(arrival)}</bdi> to{' '}
              <select
                value={arrival.into}
                onChange={({ currentTarget: { value } }) =>
                  setArrivals(arrivals.map((one) => (one === arrival ? { ...one, into: value } : one)))
                }
              >
                <option value="">a new child</option>
                {learners.learners.map((one) => (
                  <option key={one.id} value={one.id}>
                    {nameOf(one)}
                  </option>
                ))}
              </select>
            </label>
          ))}
          <div className="pills">
            <button type="button" className="pill primary" onClick={add}>
              Add the progress
            </button>
            <button
              type="button"
              className="pill"
              onClick={() => (setArrivals([]), onNotice({ text: 'Nothing was added.' }))}
            >
              Cancel
            </button>
          </div>
        </fieldset>
      )}
    </>
  );
}

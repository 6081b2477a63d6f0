import { useState, type ChangeEvent, type ReactElement } from 'react';
import type { UseLearnersResult } from '@learn-em/react';
import { addArrivals, matchArrivals, type Arrival } from './arrivals';
import { freeName, isSameName, nameOf } from './names';
import { MAX_FILE_BYTES, readProgressFile, refuse } from './progress-file';

export type Notice = { text: string; isProblem?: boolean; isBusy?: boolean };

type ImportProgressProps = {
  learners: UseLearnersResult;
  onNotice: (notice: Notice) => void;
  /** Called with the id of the first child whose progress was added. */
  onAdded: (id: string) => void;
};

/** Opens a progress file. Merging cannot be undone, so the adult first confirms who is who. */
export function ImportProgress({ learners, onNotice, onAdded }: ImportProgressProps): ReactElement {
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
    setArrivals(file.ok ? matchArrivals(file.gardens, learners.learners) : []);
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
    const added = await addArrivals(arrivals, learners);
    const failed = arrivals.filter((_, index) => !added[index]).map(nameOf);
    const [first] = added;
    // The device's only child is the one who will play on it. In a class, each child picks herself.
    if (first && added.length === 1 && learners.learners.length === 0) learners.choose(first.id);
    onNotice(
      failed.length > 0
        ? {
            text: `Not added in full: ${failed.join(', ')}. This browser’s storage is full, blocked or unreadable.`,
            isProblem: true,
          }
        : { text: 'The progress was added.' },
    );
    if (first) onAdded(first.id);
  }

  function adviceFor(arrival: Arrival): string {
    if (arrival.isGuess) return 'Only the nickname matches. If this is somebody else, choose “a new child”.';
    if (arrival.into || !learners.learners.some((one) => isSameName(one, arrival))) return '';
    const name = nameOf({ ...arrival, name: freeName(arrival, learners.learners) });
    return `That nickname is taken, so this child will be “${name}”. You can change it with Rename.`;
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
                  setArrivals(
                    arrivals.map((one) => (one === arrival ? { ...one, into: value, isGuess: false } : one)),
                  )
                }
              >
                <option value="">a new child</option>
                {learners.learners.map((one) => (
                  <option key={one.id} value={one.id}>
                    {nameOf(one)}
                  </option>
                ))}
              </select>
              <small>{adviceFor(arrival)}</small>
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

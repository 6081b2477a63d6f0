import { readHandIns, type ReadHandInsResult } from '@learn-em/core/classroom';
import { useState, type ReactElement } from 'react';
import { useFileDrop } from '../../teacher/words/useFileDrop';
import { backupIn, restore } from '../backup/Backup';
import type { OpenClass } from '../open-class';
import { PaperTests } from '../paper/PaperTests';
import { PasteCodes } from './PasteCodes';
import { Scanner } from './Scanner';
import { takeIn, takenText } from './take-in';
import { ThisDevice } from './ThisDevice';

const WAYS = {
  scan: 'Scan QR codes',
  paste: 'Paste or open a file',
  device: 'From this device',
  paper: 'Mark a paper test',
};

type Way = keyof typeof WAYS;

const MAX_PROBLEMS = 200;

type Props = { open: OpenClass; onMarked: (listId: string) => void };

export function WaysIn({ open, onMarked }: Props): ReactElement {
  const { shown, save, tell } = open;
  const [way, setWay] = useState<Way | undefined>(
    shown.papers.some(({ isFinished }) => !isFinished) ? 'paper' : undefined,
  );
  const [problems, setProblems] = useState<string[]>([]);

  /** True if there was something, and all of it was read. */
  async function add(read: ReadHandInsResult): Promise<boolean> {
    const taken = await takeIn(read, save);
    setProblems(taken.problems);
    tell(takenText(taken));
    const isClean = taken.problems.length === 0 && read.handIns.length > 0;
    if (isClean) setWay((now) => (now === 'paste' || now === 'device' ? undefined : now));
    return isClean;
  }

  async function addFile(file: File): Promise<void> {
    // A backup holds codes too, but of every class, so it must not be poured into this one.
    const backup = await backupIn(file);
    if (backup.ok || backup.isBackup) tell(await restore(backup));
    else await add(await readHandIns(file));
  }

  function finishMarking(listId: string): void {
    setWay(undefined);
    onMarked(listId);
  }

  const isDragging = useFileDrop((file) => void addFile(file));
  return (
    <div className="class-stack" data-dragging={isDragging || undefined}>
      <div className="maker-row class-ways" role="group" aria-label="Add hand-ins">
        {(Object.keys(WAYS) as Way[]).map((one) => (
          <button
            key={one}
            type="button"
            className="pill"
            aria-expanded={way === one}
            onClick={() => setWay(way === one ? undefined : one)}
          >
            {one === 'scan' && way === one ? 'Stop scanning' : WAYS[one]}
          </button>
        ))}
      </div>
      {way === 'scan' && <Scanner save={save} />}
      {way === 'paste' && (
        <PasteCodes onText={async (text) => add(await readHandIns(text))} onFile={addFile} />
      )}
      {way === 'device' && (
        <ThisDevice shown={shown} onAdd={(handIns) => void add({ handIns, problems: [] })} />
      )}
      {way === 'paper' && <PaperTests open={open} onFinish={finishMarking} />}
      {problems.length > 0 && (
        <ul className="maker-problem class-problems" aria-label="What could not be read">
          {problems.slice(0, MAX_PROBLEMS).map((problem, at) => (
            <li key={at}>{problem}</li>
          ))}
          {problems.length > MAX_PROBLEMS && <li>{`And ${problems.length - MAX_PROBLEMS} more.`}</li>}
        </ul>
      )}
    </div>
  );
}

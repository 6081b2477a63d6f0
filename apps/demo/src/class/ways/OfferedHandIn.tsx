import { readHandIns, type ReadHandInsResult } from '@learn-em/core/classroom';
import { useEffect, useState, type ReactElement } from 'react';
import { Loading } from '../../shell/Waiting';
import { timeOf } from '../dates';
import { openClass } from '../store/changes';
import type { Classes } from '../store/class-store';
import { classStore, saveEdit } from '../store/useClasses';
import { useSaid } from '../useSaid';
import { takeIn } from './take-in';

type Props = { code: string; stored: Classes; onClose: () => void };

const NOT_STORED =
  'This browser’s storage is full or blocked, so the hand-in is not stored. Keep the link, and try again.';

/** What a hand-in's link opens. A child may open her own, so it shows nothing of any class. */
export function OfferedHandIn({ code, stored, onClose }: Props): ReactElement {
  const [read, setRead] = useState<ReadHandInsResult>();
  const [stage, setStage] = useState<'offered' | 'choosing' | 'adding' | 'added'>('offered');
  const { line, tell } = useSaid();
  useEffect(() => void readHandIns(code).then(setRead), [code]);
  if (!read) return <Loading />;
  const [handIn] = read.handIns;

  async function add(found: ReadHandInsResult, classId?: string): Promise<void> {
    setStage('adding');
    const { added, isStored } = await takeIn(found, (edit) => saveEdit(classId, edit));
    setStage(isStored ? 'added' : 'offered');
    if (!isStored) return tell(NOT_STORED);
    if (classId) void classStore.change(openClass(classId, Date.now()));
    tell(
      `✓ ${added > 0 ? 'Added to your class.' : 'This was in your class already.'} You can close this tab.`,
    );
    if (location.hash.endsWith(code)) history.replaceState(null, '', '#/class');
  }

  function agree(found: ReadHandInsResult): void {
    if (stored.classes.length < 2) return void add(found);
    setStage('choosing');
    tell('Which class?');
  }

  return (
    <section className="page class-stack class-offer">
      <h2>
        {handIn ? (
          <>
            A hand-in from <bdi translate="no">{handIn.name}</bdi>
          </>
        ) : (
          'This hand-in cannot be read'
        )}
      </h2>
      {handIn ? (
        <p dir="auto">{[handIn.title, timeOf(handIn.at)].filter(Boolean).join(' · ')}</p>
      ) : (
        <p role="alert">
          {read.problems[0]?.message ?? 'The link holds no hand-in. Ask the child to hand in again.'}
        </p>
      )}
      {handIn && stage === 'offered' && (
        <p>Is this your own work? It has not been handed in yet. Send this link to your teacher.</p>
      )}
      {line}
      <div className="maker-row">
        {handIn && stage === 'offered' && (
          <button type="button" className="pill primary" onClick={() => agree(read)}>
            I am the teacher: add it to my class
          </button>
        )}
        {stage === 'choosing' &&
          stored.classes.map(({ id, name }) => (
            <button key={id} type="button" className="pill" onClick={() => void add(read, id)}>
              {name}
            </button>
          ))}
        {stage === 'added' ? (
          <button type="button" className="pill" onClick={onClose}>
            Open the Class page
          </button>
        ) : (
          <button type="button" className="maker-quiet" onClick={() => location.replace('#/')}>
            Not now
          </button>
        )}
      </div>
    </section>
  );
}

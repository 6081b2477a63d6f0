import type { ReactElement } from 'react';
import { counted } from '../../teacher/counted';
import { backUp } from '../backup/Backup';
import type { Classes, Fault } from './class-store';
import { classStore } from './useClasses';

const FAULTS: Record<Fault, string> = {
  full: 'This browser’s storage is full. Make room, or erase a class that you no longer need.',
  blocked:
    'This browser is not letting the page store anything. Allow site data, or leave the private window.',
  newer:
    'Your classes were stored by a newer version of Learn ’Em, and have been left alone. Reload this page.',
};

export function StoreNotes({ stored }: { stored: Classes }): ReactElement {
  const { fault, isSaved, unreadable } = stored;
  return (
    <>
      {fault && (
        <div className="maker-problem maker-row">
          <span role="alert" className="maker-full">
            {`${FAULTS[fault]}${isSaved ? '' : ' Your latest changes are only on this screen, so back up before you close it.'}`}
          </span>
          {!isSaved && (
            <button type="button" className="pill" onClick={backUp}>
              Back up now
            </button>
          )}
          <button type="button" className="pill" onClick={() => void classStore.sync()}>
            Try again
          </button>
        </div>
      )}
      {unreadable.length > 0 && (
        <p className="maker-note">
          {`${counted(unreadable.length, 'stored class is', 'stored classes are')} damaged or from a newer version, and cannot be shown. Nothing has been changed or erased.`}
        </p>
      )}
    </>
  );
}

import { ClassReport } from '@learn-em/react';
import { useDeferredValue, useMemo, useRef, useState, type ReactElement } from 'react';
import { Loading } from '../shell/Waiting';
import { counted } from '../teacher/counted';
import { Backup, backupIn, backUp, restore } from './backup/Backup';
import { ClassSettings } from './ClassSettings';
import { Fold } from './Fold';
import { HandInList } from './names/HandInList';
import { matchNames, type Entry } from './names/match';
import { Questions } from './names/Questions';
import { reportHandIns } from './names/report-hand-ins';
import { waitingNote } from './names/sentences';
import type { OpenClass } from './open-class';
import { PasteRegister } from './register/PasteRegister';
import { Register } from './register/Register';
import { Reteach, type Retaught } from './Reteach';
import { groupsOf, inOrder, type SchoolClass } from './school-class';
import { saveEdit } from './store/useClasses';
import { useEntries } from './store/useEntries';
import { useSame } from './useSame';
import { WaysIn } from './ways/WaysIn';

const NONE: Entry[] = [];

type Props = {
  shown: SchoolClass;
  classes: readonly SchoolClass[];
  tell: OpenClass['tell'];
  onChoose: (id: string) => void;
};

/** One class. Before the first is stored, `shown` is an empty one with no id. */
export function ClassPage({ shown, classes, tell, onChoose }: Props): ReactElement {
  // A year's report is too slow to work out again at each mark of a paper test.
  const { pupils, answers } = useSame({ pupils: shown.pupils, answers: shown.answers });
  const papers = useDeferredValue(useSame(shown.papers.filter(({ isFinished }) => isFinished)));
  const read = useEntries(shown.codes);
  const entries = read?.entries ?? NONE;
  const matches = useMemo(() => matchNames({ pupils, answers }, entries), [pupils, answers, entries]);
  const report = useMemo(
    () => ({
      handIns: reportHandIns({ pupils, papers }, entries, matches),
      register: pupils.length > 0 ? inOrder(pupils).map(({ name }) => name) : undefined,
      note: pupils.length > 0 ? waitingNote(matches) : undefined,
      groups: groupsOf(pupils).map((name) => ({
        name,
        pupils: pupils.filter(({ group }) => group === name).map((pupil) => pupil.name),
      })),
    }),
    [pupils, papers, entries, matches],
  );
  const [marked, setMarked] = useState<string>();
  const [retaught, setRetaught] = useState<Retaught>();
  const opener = useRef<Element>(null);
  if (!read) return <Loading />;

  const open: OpenClass = {
    shown,
    entries,
    matches,
    tell,
    save: (edit) => saveEdit(shown.id || undefined, edit),
  };
  const otherClasses = classes.filter(({ id }) => id !== shown.id);
  const hasWork = shown.codes.length > 0 || shown.papers.length > 0;
  const isEmpty = !hasWork && pupils.length === 0;

  function closeReteach(): void {
    setRetaught(undefined);
    if (opener.current instanceof HTMLElement) opener.current.focus();
  }

  function saveBackup(): void {
    backUp();
    tell('The backup is with your downloads.');
  }

  return (
    <>
      {isEmpty && (
        <section className="page">
          <h3>Start with your register</h3>
          <p>
            Paste it once. Then this page shows who has handed in, who needs help, and what to teach next.
          </p>
          <PasteRegister open={open} />
        </section>
      )}
      <section className="page" aria-label="Hand-ins">
        {!hasWork && <h3>{isEmpty ? 'Or add hand-ins first' : 'Now add their hand-ins'}</h3>}
        {!hasWork && !isEmpty && (
          <p>
            Children press Hand in on <a href="#/teachers">your lesson’s link</a>. Scan the code that it
            shows, or open or paste the link that they send.
          </p>
        )}
        <WaysIn open={open} onMarked={setMarked} />
        {read.unreadable > 0 && (
          <p className="maker-note">{`${counted(read.unreadable, 'stored hand-in is', 'stored hand-ins are')} damaged or from a newer version, and not counted. Nothing has been erased.`}</p>
        )}
        {hasWork && classes.some(({ needsBackup }) => needsBackup) && (
          <p className="class-reminder">
            <small>New work is not backed up. Safari erases it after seven days without a visit. </small>
            <button type="button" className="maker-quiet" onClick={saveBackup}>
              Back up
            </button>
          </p>
        )}
      </section>
      <Questions open={open} />
      {retaught && <Reteach key={JSON.stringify(retaught)} {...retaught} onClose={closeReteach} />}
      {report.handIns.length > 0 && (
        <ClassReport
          key={marked}
          className="class-report"
          {...report}
          heading={shown.name}
          defaultWeek={marked}
          onReteach={(lesson, names) => {
            opener.current = document.activeElement;
            setRetaught({ lesson, pupils: names });
          }}
        />
      )}
      <section className="page" aria-label="Looking after the class">
        {!isEmpty && (
          <Fold
            title={
              pupils.length > 0
                ? `Register and groups (${pupils.length})`
                : 'Add your register, to see who has not handed in'
            }
          >
            {(tell) => <Register open={{ ...open, tell }} otherClasses={otherClasses} />}
          </Fold>
        )}
        {entries.length > 0 && (
          <Fold title="Correct or remove a hand-in">{(tell) => <HandInList open={{ ...open, tell }} />}</Fold>
        )}
        <Fold title="Rename, add or erase a class">
          {() => <ClassSettings open={open} otherClasses={otherClasses} onChoose={onChoose} />}
        </Fold>
        <Fold title="Back up or restore">
          {() => (
            <Backup
              hasClasses={classes.length > 0}
              onRestore={async (file) => tell(await restore(await backupIn(file)))}
            />
          )}
        </Fold>
        <p>
          <small>
            All of this stays in this browser, where anyone who uses it can see it. A child could forge a
            code, and anyone who holds a code can read the name and answers in it.
          </small>
        </p>
      </section>
    </>
  );
}

import { useState, type ReactElement } from 'react';
import { download } from '../../files/download';
import { counted } from '../../teacher/counted';
import { FileButton } from '../../teacher/FileButton';
import { Status } from '../../teacher/Status';
import { addClasses, markBackedUp } from '../store/changes';
import { classStore } from '../store/useClasses';
import { readBackup, writeBackup, type ReadBackup } from './backup-file';

/** A year of one class is about 1 MB. */
const MAX_BYTES = 100_000_000;

export function backUp(): void {
  const { classes } = classStore.read();
  download(
    `learn-em-classes-${new Date().toISOString().slice(0, 10)}.json`,
    writeBackup(classes),
    'application/json',
  );
  void classStore.change(markBackedUp(classes));
}

export async function backupIn(file: File): Promise<ReadBackup> {
  const bytes = file.size <= MAX_BYTES && (await file.arrayBuffer().catch(() => undefined));
  if (bytes) return readBackup(new Uint8Array(bytes));
  return {
    ok: false,
    isBackup: false,
    message: 'This file is too large to be a backup, or could not be opened.',
  };
}

/** Gives what to tell the teacher. */
export async function restore(backup: ReadBackup): Promise<string> {
  if (!backup.ok) return backup.message;
  const before = classStore.read();
  // A stored record that cannot be read is never overwritten, so its class comes back beside it.
  const classes = backup.classes.map((one) =>
    before.unreadable.includes(one.id) ? { ...one, id: `${one.id} restored` } : one,
  );
  const change = addClasses(classes);
  const changed = change(before.classes).filter((one) => !before.classes.includes(one));
  await classStore.change(change);
  const left =
    backup.unreadable > 0
      ? `${counted(backup.unreadable, 'class is', 'classes are')} damaged or from a newer version, and could not be restored.`
      : '';
  if (changed.length > 0) return `Restored ${changed.map(({ name }) => name).join(', ')}. ${left}`.trim();
  return left || 'Everything in this backup is here already.';
}

export function Backup({
  hasClasses,
  onRestore,
}: {
  hasClasses: boolean;
  onRestore: (file: File) => Promise<void>;
}): ReactElement {
  const [said, setSaid] = useState('');
  function save(): void {
    backUp();
    setSaid('The backup is with your downloads.');
  }
  return (
    <>
      <p>
        A backup holds every class, with children’s names and work, so keep it where you keep school records.
        Restoring adds what is missing, and takes nothing away.
      </p>
      <div className="maker-row">
        {hasClasses && (
          <button type="button" className="pill" onClick={save}>
            Back up to a file
          </button>
        )}
        <FileButton label="Restore a backup" onChoose={onRestore} />
        <Status text={said} />
      </div>
    </>
  );
}

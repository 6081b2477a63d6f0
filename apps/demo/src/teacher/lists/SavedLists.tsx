import { useRef, useState, type ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import type { Draft } from '../draft/draft';
import { BIN_DAYS, bringBack, deleteList, dropList, mayBeErased, type Shelved } from '../draft/shelf';
import { FileButton } from '../FileButton';
import { Status } from '../Status';
import { Bin } from './Bin';
import { duplicate } from './copies';
import { EraseQuestion } from './EraseQuestion';
import { ListFacts } from './ListFacts';
import { restoreFile, saveListsFile } from './lists-file';

type Props = { desk: Desk; onOpened: () => void };

/** Every saved list, to open, copy or delete, and the file that holds them all. */
export function SavedLists({ desk, onOpened }: Props): ReactElement {
  const panel = useRef<HTMLDivElement>(null);
  // A new object each time, so that the lists are read again even if the words are the same.
  const [news, setNews] = useState({ text: 'Lists are saved as you work, in this browser only.' });
  const [deletions, setDeletions] = useState<string[]>([]);
  const [unkeepable, setUnkeepable] = useState<Shelved>();
  const lists = desk.lists();

  /** For a change that takes away the button that was pressed. */
  function report(text: string): void {
    setNews({ text });
    setUnkeepable(undefined);
    panel.current?.focus({ preventScroll: true });
  }

  function remove(list: Shelved): void {
    const binId = desk.state.unsaved.has(list.id) ? undefined : deleteList(list.id);
    if (!binId) return setUnkeepable(list);
    desk.forget(list.id);
    setDeletions([...deletions, binId]);
    report(`“${list.name}” was deleted. It is kept below for ${BIN_DAYS} days.`);
  }

  function erase({ id, name }: Shelved): void {
    dropList(id);
    desk.forget(id);
    report(`“${name}” was erased.`);
  }

  function restore(binId: string): void {
    const isBack = bringBack(binId);
    setDeletions(deletions.filter((each) => each !== binId));
    report(
      isBack
        ? 'The list is back.'
        : 'It could not be brought back: storage is full, or another tab has moved it.',
    );
  }

  function saveAll(): void {
    setNews({ text: saveListsFile(desk) });
  }

  /** Another tab may have changed the list since it was drawn here. */
  function latest(list: Shelved): Draft {
    return (desk.lists().find(({ id }) => id === list.id) ?? list).draft;
  }

  function opening(open: () => void): () => void {
    return () => {
      open();
      onOpened();
    };
  }

  const lastDeletion = deletions[deletions.length - 1];
  return (
    <div ref={panel} className="maker-saved" role="group" aria-label="Saved lists" tabIndex={-1}>
      <ul aria-label="My lists">
        {lists.map((list) => (
          <li key={list.id}>
            <button
              type="button"
              className="maker-quiet"
              dir="auto"
              onClick={opening(() => desk.open(latest(list)))}
            >
              {list.name}
            </button>
            <ListFacts list={list} />
            <button
              type="button"
              className="maker-quiet"
              aria-label={`Duplicate ${list.name}`}
              onClick={opening(() => duplicate(desk, latest(list)))}
            >
              Duplicate
            </button>
            <button
              type="button"
              className="maker-quiet"
              aria-label={`Delete ${list.name}`}
              onClick={() => remove(list)}
            >
              Delete
            </button>
            {unkeepable?.id === list.id && (
              <EraseQuestion
                question="This browser’s storage is full or blocked, so a deleted list cannot be kept. Erase it?"
                onErase={() => erase(list)}
                onKeep={() => report('Nothing was erased.')}
              />
            )}
          </li>
        ))}
      </ul>
      <div className="maker-row">
        <Status text={news.text} />
        {lastDeletion && (
          <button type="button" className="maker-quiet" onClick={() => restore(lastDeletion)}>
            Undo
          </button>
        )}
      </div>
      {lists.length > 0 && mayBeErased() && (
        <p className="maker-note">
          This browser may erase your lists, even within a week. To be safe, save them to a file.
        </p>
      )}
      <div className="maker-row">
        {lists.length > 0 && (
          <button type="button" className="pill" onClick={saveAll}>
            Save all my lists to a file
          </button>
        )}
        <FileButton
          label="Restore from a file"
          onChoose={async (file) => setNews({ text: (await restoreFile(desk, file)).message })}
        />
      </div>
      <Bin
        lists={lists}
        onBringBack={restore}
        onErased={() => {
          setDeletions([]);
          report('They were erased.');
        }}
      />
    </div>
  );
}

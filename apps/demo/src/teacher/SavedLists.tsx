import { useRef, useState, type ReactElement } from 'react';
import { isBlank, newDraft, type Draft } from './draft/draft';
import { deleteList, loadList, saveList, shelvedLists, type Shelved } from './draft/shelf';
import type { Desk } from './draft/useDraft';
import { Status } from './Status';

/** The screen's heading, with the lists kept in this browser folded away beside it. */
export function SavedLists({ desk: { draft, change } }: { desk: Desk }): ReactElement {
  const toggle = useRef<HTMLButtonElement>(null);
  const [lists, setLists] = useState<Shelved[]>();
  const [deleted, setDeleted] = useState<Draft>();

  function open(list: Draft | undefined): void {
    if (list) change(() => list);
    setLists(undefined);
    toggle.current?.focus();
  }

  function remove(id: string): void {
    setDeleted(loadList(id));
    if (id === draft.id) change(newDraft);
    deleteList(id);
    setLists(shelvedLists());
    toggle.current?.focus();
  }

  function undo(list: Draft): void {
    saveList(list);
    setDeleted(undefined);
    setLists(shelvedLists());
    toggle.current?.focus();
  }

  return (
    <>
      <div className="maker-row maker-top">
        <h2>List maker</h2>
        {!isBlank(draft) && (
          <button type="button" className="pill" onClick={() => open(newDraft())}>
            New list
          </button>
        )}
        <button
          ref={toggle}
          type="button"
          className="pill"
          aria-expanded={!!lists}
          onClick={() => setLists(lists ? undefined : shelvedLists())}
        >
          My lists
        </button>
      </div>
      {lists && (
        <div className="maker-saved">
          <ul aria-label="My lists">
            {lists.map(({ id, name, size, savedAt }) => (
              <li key={id}>
                <button type="button" className="maker-quiet" dir="auto" onClick={() => open(loadList(id))}>
                  {name}
                </button>
                <small>{`${size} ${size === 1 ? 'word' : 'words'}, ${new Date(savedAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'short', year: 'numeric' })}`}</small>
                <button
                  type="button"
                  className="maker-quiet"
                  aria-label={`Delete ${name}`}
                  onClick={() => remove(id)}
                >
                  Delete
                </button>
              </li>
            ))}
          </ul>
          <div className="maker-row">
            <Status
              text={deleted ? 'The list was deleted.' : 'Lists are saved as you work, in this browser only.'}
            />
            {deleted && (
              <button type="button" className="maker-quiet" onClick={() => undo(deleted)}>
                Undo
              </button>
            )}
          </div>
        </div>
      )}
    </>
  );
}

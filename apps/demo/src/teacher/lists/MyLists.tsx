import { useRef, useState, type ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import { isBlank, newDraft } from '../draft/draft';
import { SavedLists } from './SavedLists';

/** The screen's heading, with the lists kept in this browser folded away beside it. */
export function MyLists({ desk }: { desk: Desk }): ReactElement {
  const toggle = useRef<HTMLButtonElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  function close(): void {
    setIsOpen(false);
    toggle.current?.focus();
  }

  return (
    <>
      <div className="maker-row maker-top">
        <h2>List maker</h2>
        {!isBlank(desk.state.draft) && (
          <button
            type="button"
            className="pill"
            onClick={() => {
              desk.open(newDraft());
              close();
            }}
          >
            New list
          </button>
        )}
        <button
          ref={toggle}
          type="button"
          className="pill"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          My lists
        </button>
      </div>
      {isOpen && <SavedLists desk={desk} onOpened={close} />}
    </>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { fingerprintOf } from '../draft/saved-list';
import { BIN_DAYS, binnedLists, eraseBinned, type Shelved } from '../draft/shelf';
import { EraseQuestion } from './EraseQuestion';
import { ListFacts } from './ListFacts';

type Props = { lists: readonly Shelved[]; onBringBack: (binId: string) => void; onErased: () => void };

/** Deleted lists, and lists as they were before a change took something out of them. */
export function Bin({ lists, onBringBack, onErased }: Props): ReactElement | null {
  const asker = useRef<HTMLButtonElement>(null);
  const [isAsking, setIsAsking] = useState(false);
  const binned = binnedLists();
  const saved = new Set(lists.map(({ draft }) => fingerprintOf(draft)));
  // After an Undo, an earlier version is the list as it stands.
  const shown = binned.filter(({ why, draft }) => why === 'deleted' || !saved.has(fingerprintOf(draft)));
  if (shown.length === 0) return null;

  function erase(): void {
    for (const { id } of binned) eraseBinned(id);
    setIsAsking(false);
    onErased();
  }

  function keep(): void {
    setIsAsking(false);
    asker.current?.focus();
  }

  return (
    <details className="maker-bin">
      <summary>
        <span key={shown.length}>{`Deleted lists and earlier versions (${shown.length})`}</span>
      </summary>
      <ul aria-label="Deleted lists and earlier versions">
        {shown.map((list) => (
          <li key={list.id}>
            <span dir="auto">{list.name}</span>
            <ListFacts list={list} event={list.why === 'deleted' ? 'deleted' : 'before a change on'} />
            <button
              type="button"
              className="maker-quiet"
              aria-label={`Bring back ${list.name}`}
              onClick={() => onBringBack(list.id)}
            >
              Bring back
            </button>
          </li>
        ))}
      </ul>
      <div className="maker-row">
        <small>{`Each is kept for ${BIN_DAYS} days, and comes back as a list of its own.`}</small>
        <button ref={asker} type="button" className="maker-quiet" onClick={() => setIsAsking(true)}>
          Erase them now
        </button>
      </div>
      {isAsking && (
        <EraseQuestion
          question="Erase the deleted lists and earlier versions?"
          onErase={erase}
          onKeep={keep}
        />
      )}
    </details>
  );
}

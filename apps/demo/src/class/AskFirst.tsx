import { useEffect, useRef, useState, type ReactElement } from 'react';
import { EraseQuestion } from '../teacher/lists/EraseQuestion';

type Props = { label: string; name?: string; question: string; onErase: () => void };

/** A button that erases, once the teacher has said yes. */
export function AskFirst({ label, name, question, onErase }: Props): ReactElement {
  const [isAsking, setAsking] = useState<boolean>();
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isAsking !== undefined) root.current?.querySelector('button')?.focus();
  }, [isAsking]);
  return (
    <div ref={root} className={isAsking ? 'maker-full' : undefined}>
      {isAsking ? (
        <EraseQuestion question={question} onErase={onErase} onKeep={() => setAsking(false)} />
      ) : (
        <button
          type="button"
          className="maker-quiet"
          aria-label={name && `${label}: ${name}`}
          onClick={() => setAsking(true)}
        >
          {label}
        </button>
      )}
    </div>
  );
}

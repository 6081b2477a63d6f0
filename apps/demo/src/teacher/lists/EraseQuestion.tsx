import type { ReactElement } from 'react';

type Props = { question: string; onErase: () => void; onKeep: () => void };

export function EraseQuestion({ question, onErase, onKeep }: Props): ReactElement {
  return (
    <div className="maker-problem maker-row">
      <span role="alert" className="maker-full">{`${question} This cannot be undone.`}</span>
      <button type="button" className="pill" onClick={onKeep}>
        No, keep
      </button>
      <button type="button" className="pill" onClick={onErase}>
        Yes, erase
      </button>
    </div>
  );
}

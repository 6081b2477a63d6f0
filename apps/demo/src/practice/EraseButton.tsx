import { useState, type ReactElement } from 'react';

type EraseButtonProps = { label: string; question: string; onErase: () => void };

/** Asks before it erases. It does not use `confirm`, which a sandboxed frame answers by itself. */
export function EraseButton({ label, question, onErase }: EraseButtonProps): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button type="button" className="pill" aria-expanded={isAsking} onClick={() => setIsAsking(!isAsking)}>
        {isAsking ? 'No, keep it' : label}
      </button>
      {isAsking && (
        <div className="report-box">
          <p role="alert">{question} This cannot be undone.</p>
          <button
            type="button"
            className="pill primary"
            onClick={() => {
              setIsAsking(false);
              onErase();
            }}
          >
            Yes, erase
          </button>
        </div>
      )}
    </>
  );
}

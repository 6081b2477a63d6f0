import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

type Props = { kind: string; backTo: string; note?: ReactNode; onClose: () => void; children: ReactNode };

export function useEscape(onEscape: () => void): void {
  useEffect(() => {
    function listen({ key }: KeyboardEvent): void {
      if (key === 'Escape') onEscape();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, [onEscape]);
}

/** Something to print, on a page of its own, under Back and Print. */
export function PrintPage({ kind, backTo, note, onClose, children }: Props): ReactElement {
  const back = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    back.current?.focus({ preventScroll: true });
    back.current?.closest('.maker-stage')?.scrollIntoView();
  }, []);

  return (
    <div className="maker maker-stage" data-show={kind}>
      <div className="maker-row maker-stage-bar">
        <button ref={back} type="button" className="pill" onClick={onClose}>
          {`Back to the ${backTo}`}
        </button>
        <button type="button" className={kind === 'qr' ? 'pill' : 'pill primary'} onClick={() => print()}>
          Print
        </button>
        {note}
      </div>
      {children}
    </div>
  );
}

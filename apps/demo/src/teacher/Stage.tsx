import type { WordList } from '@learn-em/core';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { QrCode } from './share/QrCode';
import type { SheetName } from './sheets/PrintWays';
import { CoverSheet, MissingLettersSheet } from './sheets/Sheets';

/** What can take the whole page, in place of the list maker. */
export type Show = { kind: SheetName } | { kind: 'qr'; link: string };

/** About twenty pages. */
const MAX_PRINTED = 300;

type Props = { show: Show; list: WordList; onClose: () => void };

export function Stage({ show, list, onClose }: Props): ReactElement {
  const back = useRef<HTMLButtonElement>(null);
  const printed = useMemo(() => ({ ...list, words: list.words.slice(0, MAX_PRINTED) }), [list]);

  useEffect(() => {
    back.current?.focus({ preventScroll: true });
    back.current?.closest('.maker-stage')?.scrollIntoView();
  }, []);

  useEffect(() => {
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key === 'Escape') onClose();
    }
    addEventListener('keydown', closeOnEscape);
    return () => removeEventListener('keydown', closeOnEscape);
  }, [onClose]);

  return (
    <div className="maker maker-stage" data-show={show.kind}>
      <div className="maker-row maker-stage-bar">
        <button ref={back} type="button" className="pill" onClick={onClose}>
          Back to the list
        </button>
        <button
          type="button"
          className={show.kind === 'qr' ? 'pill' : 'pill primary'}
          onClick={() => print()}
        >
          Print
        </button>
        {show.kind !== 'qr' && list.words.length > MAX_PRINTED && (
          <p className="maker-note">A sheet takes the first 300 words.</p>
        )}
      </div>
      {show.kind === 'qr' && <QrCode link={show.link} title={list.title ?? 'Spelling'} />}
      {show.kind === 'cover' && <CoverSheet list={printed} />}
      {show.kind === 'missing' && <MissingLettersSheet list={printed} />}
    </div>
  );
}

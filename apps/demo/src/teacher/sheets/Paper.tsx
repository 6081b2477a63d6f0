import type { WordList } from '@learn-em/core';
import type { ReactElement, ReactNode } from 'react';
import { usePaperText } from '../paper/paper-text';
import { Unbroken } from '../Unbroken';
import './sheets.css';

type PaperProps = { list: WordList; task: string; about?: string; isKey?: boolean; children: ReactNode };

/** A sheet's heading, and on a child's sheet the lines for a name and the rule. A key is the teacher's, and in English. */
export function Paper({ list, task, about, isKey, children }: PaperProps): ReactElement {
  const text = usePaperText();
  return (
    <section className="sheet" lang={isKey ? undefined : text.lang} dir={isKey ? undefined : text.dir}>
      <header>
        <SheetFlower />
        <div>
          <h3>{task}</h3>
          {list.title && (
            <p>
              <bdi lang={list.language}>
                <Unbroken text={list.title} />
              </bdi>
            </p>
          )}
        </div>
        {!isKey && (
          <p className="sheet-name">
            <span>{text.name}</span>
            <span>{text.date}</span>
          </p>
        )}
      </header>
      {about && <p className="sheet-about">{about}</p>}
      {!isKey && list.rule && (
        <p className="sheet-rule">
          {text.rule}{' '}
          <bdi lang={list.language}>
            <Unbroken text={list.rule} />
          </bdi>
        </p>
      )}
      {children}
    </section>
  );
}

/** In outline, to save ink and to be coloured in. */
function SheetFlower(): ReactElement {
  return (
    <svg
      viewBox="-30 -30 60 60"
      aria-hidden="true"
      fill="#fff"
      stroke="#000"
      strokeWidth="1.3"
      strokeLinecap="round"
    >
      {[0, 60, 120, 180, 240, 300].map((angle) => (
        <path key={angle} d="M0 0C-17-15-11-28 0-28S17-15 0 0" transform={`rotate(${angle})`} />
      ))}
      <circle r="12" />
      <path d="M-4-4v2M4-4v2M-5 3q5 6 10 0" fill="none" strokeWidth="1.8" />
    </svg>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { loadSetting, saveSetting } from '../draft/shelf';
import type { WeekLinks } from '../plan/links';
import { PrintPage, useEscape } from '../PrintPage';
import { isLocal } from '../share/reach';
import { marksOf } from './layout';
import { Pile, usualLine } from './Pile';
import '../sheets/sheets.css';
import './slips.css';

type Props = {
  /** Nothing while they are being made. */
  links: WeekLinks | undefined;
  backTo: string;
  warning?: string;
  onClose: () => void;
};

/** A week's homework slips, a pile for each group. */
export function Slips({ links, backTo, warning, onClose }: Props): ReactElement {
  useEscape(onClose);
  const field = useRef<HTMLTextAreaElement>(null);
  const [ownLine, setLine] = useState(() => loadSetting('slipLine') || undefined);
  const { given = [], problem } = links ?? {};
  const usual = usualLine(given[0]?.language ?? 'en');
  const line = ownLine ?? usual;
  const marks = given.length > 1 ? marksOf(given.map(({ lesson }) => lesson.list)) : [];

  function changeLine(text: string | undefined): void {
    setLine(text);
    saveSetting('slipLine', text ?? '');
  }

  function restoreLine(): void {
    changeLine(undefined);
    field.current?.focus();
  }

  return (
    <PrintPage kind="slips" backTo={backTo} onClose={onClose}>
      <section className="page slips-screen">
        <h2>Homework slips</h2>
        {warning && <p className="maker-note">{warning}</p>}
        <label className="maker-field">
          A line for parents
          <textarea
            ref={field}
            rows={2}
            dir="auto"
            maxLength={300}
            value={line}
            onChange={({ target }) => changeLine(target.value)}
          />
        </label>
        {line !== usual && (
          <p>
            <button type="button" className="maker-quiet" onClick={restoreLine}>
              Use the usual line, in the pupils’ language
            </button>
          </p>
        )}
        <small>
          Print upright and at full size, so that the codes scan.
          {marks.length > 0 &&
            ' No group’s name is printed. Tell the piles apart by the marks below, which are dealt afresh each week.'}
        </small>
        {given.some(({ link }) => isLocal(link)) && (
          <p className="maker-note">
            These codes lead to your own computer, so they will not open for pupils.
          </p>
        )}
        {problem && (
          <p role="alert" className="maker-problem">
            {problem}
          </p>
        )}
      </section>
      {given.map((each, index) => (
        <Pile key={index} given={each} line={line} mark={marks[index] ?? ''} />
      ))}
    </PrintPage>
  );
}

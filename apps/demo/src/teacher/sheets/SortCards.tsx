import { sortBeds, type WordEntry, type WordList } from '@learn-em/core';
import { useMemo, type ReactElement } from 'react';
import { usePaperText } from '../paper/paper-text';
import { MarkedWord } from '../words/MarkedWord';
import { Paper } from './Paper';
import './sort-cards.css';

/** With nothing to sort by, children find their own patterns, and write them on this many headings. */
const OPEN_HEADINGS = ['', '', ''];

/** Headings and words to cut out, and the teacher's key on a page of its own. */
export function SortCards({ list }: { list: WordList }): ReactElement {
  const { language } = list;
  const text = usePaperText();
  const { beds, leftOut } = useMemo(() => sortBeds(list), [list]);
  const isOpen = beds.length === 0;
  const headings = isOpen ? OPEN_HEADINGS : beds.map(({ name }) => name);
  // A list is often written group by group, so its own order would do the sorting.
  const words = (isOpen ? list.words : beds.flatMap((bed) => bed.words))
    .map(({ word }) => word)
    .sort((a, b) => a.localeCompare(b));
  const longest = Math.max(...words.flatMap((word) => word.split(' ')).map(({ length }) => length));
  const column = (name: string, entries: readonly WordEntry[], index: number): ReactElement => (
    <section key={index}>
      <h4 dir="auto">{name}</h4>
      <ul>
        {entries.map((entry) => (
          <li key={entry.word}>
            <MarkedWord entry={entry} language={language} />
          </li>
        ))}
      </ul>
    </section>
  );

  return (
    <>
      <Paper list={list} task={text.sortTask} about={isOpen ? text.openSortAbout : text.sortAbout}>
        <ul className="sheet-cards" data-long={longest > 14 || undefined}>
          {headings.map((name, index) => (
            <li key={index} data-heading="">
              <small>{text.heading}</small>
              <bdi lang={language}>{name}</bdi>
            </li>
          ))}
          {words.map((word) => (
            <li key={`word ${word}`} lang={language} translate="no">
              <bdi>{word}</bdi>
            </li>
          ))}
        </ul>
      </Paper>
      {!isOpen && (
        <Paper list={list} task="Word sort: answer key" isKey>
          <div className="sheet-sorted">
            {beds.map(({ name, words }, index) => column(name, words, index))}
            {leftOut.length > 0 && column('In no group, so not on a card', leftOut, beds.length)}
          </div>
        </Paper>
      )}
    </>
  );
}

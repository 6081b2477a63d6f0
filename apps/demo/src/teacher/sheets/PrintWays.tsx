import type { WordList } from '@learn-em/core';
import type { ReactElement, ReactNode } from 'react';
import { download } from '../../files/download';
import { fileName, listToCsv } from '../share/list-file';
import { Way } from '../share/Way';

export type SheetName = 'cover' | 'missing' | 'cards' | 'script' | 'answers';

type Props = {
  list: WordList;
  hasTiers: boolean;
  onShow: (kind: SheetName | 'board' | 'slips') => void;
  /** More ways, which follow the board. */
  children?: ReactNode;
};

/** The board and each sheet, in the order of a week's teaching. */
export function PrintWays({ list, hasTiers, onShow, children }: Props): ReactElement {
  const show = (kind: SheetName | 'board' | 'slips', label: string): ReactElement => (
    <button type="button" className="pill" onClick={() => onShow(kind)}>
      {label}
    </button>
  );
  return (
    <ul className="maker-ways maker-thirds">
      <Way title="On the board" about="The rule and its words, large enough for the back of the room.">
        {show('board', 'Show on the board')}
      </Way>
      {children}
      <Way title="Sort cards" about="To cut out, with their headings and an answer key.">
        {show('cards', 'Show sort cards')}
      </Way>
      <Way title="Look, say, cover, write, check" about="Three tries at each word.">
        {show('cover', 'Show writing sheet')}
      </Way>
      <Way title="Missing letters" about="With an answer key.">
        {show('missing', 'Show missing-letters sheet')}
      </Way>
      <Way title="A test on paper" about="A script for you to read out, and numbered lines for pupils.">
        {show('script', 'Show dictation script')}
        {show('answers', 'Show answer sheet')}
      </Way>
      <Way title="Homework slips" about="The words, the rule and a QR code, several to a page.">
        {show('slips', 'Show homework slips')}
      </Way>
      <Way title="Spreadsheet" about="Opens in Excel, and here again.">
        <button
          type="button"
          className="pill"
          onClick={() => download(fileName(list, '.csv', { hasTiers }), listToCsv(list), 'text/csv')}
        >
          Download CSV
        </button>
      </Way>
    </ul>
  );
}

import type { WordList } from '@learn-em/core';
import type { ReactElement } from 'react';
import { download } from '../../files/download';
import { fileName, listToCsv } from '../share/list-file';
import { Way } from '../share/Way';

export type SheetName = 'cover' | 'missing';

export function PrintWays({
  list,
  onShow,
}: {
  list: WordList;
  onShow: (sheet: SheetName) => void;
}): ReactElement {
  return (
    <ul className="maker-ways maker-thirds">
      <Way title="Look, say, cover, write, check" about="Three tries at each word. A4 or Letter.">
        <button type="button" className="pill" onClick={() => onShow('cover')}>
          Show writing sheet
        </button>
      </Way>
      <Way title="Missing letters" about="With an answer key. A4 or Letter.">
        <button type="button" className="pill" onClick={() => onShow('missing')}>
          Show missing-letters sheet
        </button>
      </Way>
      <Way title="Spreadsheet" about="Opens in Excel, and here again.">
        <button
          type="button"
          className="pill"
          onClick={() => download(fileName(list, '.csv'), listToCsv(list), 'text/csv')}
        >
          Download CSV
        </button>
      </Way>
    </ul>
  );
}

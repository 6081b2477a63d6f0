import type { WordEntry, WordList } from '@learn-em/core';
import { useMemo, type ReactElement } from 'react';
import { Board } from './board/Board';
import { withTestWords } from './draft/test-words';
import { PrintPage, useEscape } from './PrintPage';
import { QrCode } from './share/QrCode';
import type { SheetName } from './sheets/PrintWays';
import { CoverSheet, MissingLettersSheet } from './sheets/Sheets';
import { SortCards } from './sheets/SortCards';
import { AnswerSheet, DictationScript } from './sheets/TestSheets';

/** What can take the whole page, in place of the list maker. */
export type Show = { kind: SheetName | 'board' } | { kind: 'qr'; link: string };

/** About twenty pages. */
const MAX_PRINTED = 300;

type Props = {
  show: Show;
  list: WordList;
  unseen: readonly WordEntry[];
  group?: string;
  onClose: () => void;
};

export function Stage(props: Props): ReactElement {
  const { show, list, onClose } = props;
  useEscape(onClose);
  return show.kind === 'board' ? <Board list={list} onClose={onClose} /> : <Printable {...props} />;
}

function Printable({ show, list, unseen, group, onClose }: Props): ReactElement {
  const isTest = show.kind === 'script' || show.kind === 'answers';
  const whole = useMemo(() => (isTest ? withTestWords(list, unseen) : list), [isTest, list, unseen]);
  const printed = useMemo(() => ({ ...whole, words: whole.words.slice(0, MAX_PRINTED) }), [whole]);
  const note = show.kind !== 'qr' && whole.words.length > MAX_PRINTED && (
    <p className="maker-note">A sheet takes the first 300 words.</p>
  );

  return (
    <PrintPage kind={show.kind} backTo="list" note={note} onClose={onClose}>
      {show.kind === 'qr' && <QrCode link={show.link} title={list.title} />}
      {show.kind === 'cover' && <CoverSheet list={printed} />}
      {show.kind === 'missing' && <MissingLettersSheet list={printed} />}
      {show.kind === 'cards' && <SortCards list={printed} />}
      {show.kind === 'script' && <DictationScript list={printed} unseen={unseen} group={group} />}
      {show.kind === 'answers' && <AnswerSheet list={printed} />}
    </PrintPage>
  );
}

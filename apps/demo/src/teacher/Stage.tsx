import type { WordEntry, WordList } from '@learn-em/core';
import { useMemo, type ReactElement } from 'react';
import { Board } from './board/Board';
import { pupilsLanguageOf } from './defaults/in-force';
import { pupilsListOf, unseenWordsOf, type Draft } from './draft/draft';
import { withTestWords } from './draft/test-words';
import { draftForGroup } from './groups/groups';
import { PaperLanguage } from './paper/paper-text';
import { PrintPage, useEscape } from './PrintPage';
import { QrCode } from './share/QrCode';
import type { SheetName } from './sheets/PrintWays';
import { CoverSheet, MissingLettersSheet } from './sheets/Sheets';
import { SortCards } from './sheets/SortCards';
import { AnswerSheet, DictationScript } from './sheets/TestSheets';
import { TIER_NAMES } from './weeks/tiers';

/** What can take the whole page, in place of the list maker or the plan. */
export type Show = { kind: SheetName | 'board' } | { kind: 'qr'; link: string };

/** About twenty pages. */
const MAX_PRINTED = 300;

type Props = { show: Show; draft: Draft; group: string | undefined; backTo: string; onClose: () => void };

/** One group's words on the board, or on a sheet. */
export function Stage({ show, draft, group, backTo, onClose }: Props): ReactElement {
  const own = useMemo(() => draftForGroup(draft, group), [draft, group]);
  const list = useMemo(() => pupilsListOf(own), [own]);
  const unseen = useMemo(() => unseenWordsOf(own, list), [own, list]);
  useEscape(onClose);
  if (show.kind === 'board') return <Board list={list} backTo={backTo} onClose={onClose} />;
  const whose = group ?? (draft.week && TIER_NAMES[draft.week.tier]);
  return (
    <PaperLanguage value={pupilsLanguageOf(draft)}>
      <Printable {...{ show, list, unseen, backTo, onClose }} group={whose} />
    </PaperLanguage>
  );
}

type PrintableProps = Omit<Props, 'draft'> & { list: WordList; unseen: readonly WordEntry[] };

function Printable({ show, list, unseen, group, backTo, onClose }: PrintableProps): ReactElement {
  const isTest = show.kind === 'script' || show.kind === 'answers';
  const whole = useMemo(() => (isTest ? withTestWords(list, unseen) : list), [isTest, list, unseen]);
  const printed = useMemo(() => ({ ...whole, words: whole.words.slice(0, MAX_PRINTED) }), [whole]);
  const note = show.kind !== 'qr' && whole.words.length > MAX_PRINTED && (
    <p className="maker-note">A sheet takes the first 300 words.</p>
  );

  return (
    <PrintPage kind={show.kind} backTo={backTo} note={note} onClose={onClose}>
      {show.kind === 'qr' && <QrCode link={show.link} title={list.title} />}
      {show.kind === 'cover' && <CoverSheet list={printed} />}
      {show.kind === 'missing' && <MissingLettersSheet list={printed} />}
      {show.kind === 'cards' && <SortCards list={printed} />}
      {show.kind === 'script' && <DictationScript list={printed} unseen={unseen} group={group} />}
      {show.kind === 'answers' && <AnswerSheet list={printed} />}
    </PrintPage>
  );
}

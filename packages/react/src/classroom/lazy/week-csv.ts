import { toCsv, type WeekSummary } from '@learn-em/core/classroom';
import type { ClassGroup } from '../props';
import type { ReportMessages } from './messages';
import { groupsOf } from './week-rows';
import { resultText } from './WordGrid';

/** A row for each child and word, since groups have different words, and then one for each child who is missing. */
export function weekCsv(
  week: WeekSummary,
  groups: readonly ClassGroup[],
  messages: ReportMessages,
  note?: string,
): string {
  const marked = week.lists.flatMap((list) => {
    const group = groupsOf(list, week, groups);
    return list.pupils.flatMap(({ name, days, score = '', marks }) =>
      list.words.map(({ word, isUnseen }) => {
        const mark = marks.find((own) => own.word === word);
        const result = [resultText(mark, messages), mark?.typed ?? '', mark?.from ?? ''];
        return [
          week.title,
          group,
          name,
          days,
          score,
          word,
          isUnseen ? messages.classUnseenWord : '',
          ...result,
        ];
      }),
    );
  });
  const missing = week.missing.map((name) => {
    const group = groups.find(({ pupils }) => pupils.includes(name))?.name ?? '';
    return [week.title, group, name, '', '', '', '', messages.classNotHandedIn, '', ''];
  });
  const noted = note ? [[week.title, '', '', '', '', '', '', note, '', '']] : [];
  return toCsv([messages.classCsvColumns, ...marked, ...missing, ...noted]);
}

export function downloadCsv(name: string, csv: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv;charset=utf-8' }));
  link.download = `${name
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 80)}.csv`;
  link.click();
  // Safari starts reading the file only after its own prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

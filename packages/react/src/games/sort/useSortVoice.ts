import type { SortBed } from '@learn-em/core';
import type { Phrase } from '../../speech/phrases';
import { useReadAloud } from '../../speech/useReadAloud';
import { asHeard, bedName, remarkOn, type RemarkSources } from './remark';

export type SortVoice = {
  /** For the board's `<ReadAloud>`. */
  phrases: Phrase[];
  news: Phrase[];
  /** These are missing where the list's language has no voice, or reading aloud is off. */
  readRule?: () => void;
  readBed?: (bed: SortBed) => void;
};

/** What a child who cannot read is told. The rule comes by itself only before the first word. */
export function useSortVoice(sources: RemarkSources, rule: string | undefined, isFirst: boolean): SortVoice {
  const { round, beds, messages } = sources;
  const { language } = round;
  const quote = asHeard(messages);
  const inList = (text = ''): Phrase => ({ text, language });
  const word = inList(round.entry.word);
  const remark = remarkOn(sources, quote);
  const isAsking = round.chosen.length === 0;
  const asking = [word, remark, messages.sortBeds(beds.map((bed) => bedName(bed, quote)))];

  const { canRead, read } = useReadAloud({ phrases: [word], news: [], language, messages });
  return {
    phrases: isAsking ? asking : [word, remark],
    news: isAsking ? [isFirst && inList(rule), ...asking] : [remark],
    ...(canRead && {
      readRule: () => read([inList(rule)]),
      readBed: (bed) => read([inList(bedName(bed, quote))]),
    }),
  };
}

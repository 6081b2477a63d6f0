import type { SortBed } from '@learn-em/core';
import { isPlanted } from '@learn-em/core/internal';
import type { Phrase } from '../../speech/phrases';
import { ruleToRead } from '../../speech/rule-to-read';
import { useIsFirst } from '../../speech/useIsFirst';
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

/** What a child who cannot read is told. The rule comes by itself only before the list's first word. */
export function useSortVoice(sources: RemarkSources, rule: string | undefined, isFirst: boolean): SortVoice {
  const { round, beds, messages } = sources;
  const { language } = round;
  const quote = asHeard(messages, language);
  const inList = (text = ''): Phrase => ({ text, language });
  const word = inList(round.entry.word);
  const remark = remarkOn(sources, quote);
  const isAsking = round.chosen.length === 0;
  const heardRule = inList(ruleToRead(rule ?? '', language));
  const bedNames = messages.sortBeds(beds.map((bed) => bedName(bed, quote)));
  const guide = isAsking ? bedNames : isPlanted(round) && messages.nextGuide;
  const isNew = useIsFirst(round.entry.word);

  const { canRead, read } = useReadAloud({ phrases: [word], news: [], language, messages });
  return {
    phrases: [word, remark, guide],
    news: [isAsking && isFirst && heardRule, isAsking && word, remark, isNew && guide],
    ...(canRead && {
      readRule: () => read([heardRule]),
      readBed: (bed) => read([inList(bedName(bed, quote))]),
    }),
  };
}

import type { SpellingMark } from '@learn-em/core';
import { lowerCase } from '@learn-em/core/internal';
import type { OwnRecallMessages } from './messages';

/** With more slips than this, looking at the word helps more than a list of them. */
const MOST_TIPS = 3;

/** What to change, in words. */
export function tipsFor(marks: SpellingMark[], language: string, messages: OwnRecallMessages): string[] {
  const name = (text: string): string => (text.trim() ? `“${text}”` : messages.spaceKey);
  const small = (text = ''): string => lowerCase(text, language);
  const tips = marks.flatMap(({ kind, expected, typed }, index) => {
    if (kind === 'right') return [];
    if (kind === 'swapped') return messages.tipSwapped(name(expected), name(typed));
    if (small(expected) === small(typed)) return messages.tipCapital(name(expected));
    if (kind === 'wrong') return messages.tipWrong(name(expected), name(typed));
    const letter = expected || typed;
    const isRight = (back: number): boolean =>
      marks[index - back]?.kind === 'right' && small(marks[index - back]?.expected) === small(letter);
    if (kind === 'missing') return messages[isRight(1) ? 'tipDouble' : 'tipMissing'](name(letter));
    return messages[isRight(1) && !isRight(2) ? 'tipSingle' : 'tipExtra'](name(letter));
  });
  const isNear =
    tips.length <= MOST_TIPS && tips.length * 2 <= marks.length + 1 && marks.some(({ typed }) => typed);
  return isNear ? tips : [];
}

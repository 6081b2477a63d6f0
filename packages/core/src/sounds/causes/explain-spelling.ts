import { LearnEmError } from '../../errors';
import { checkSpelling, type SpellingOptions } from '../../letters/check-spelling';
import { plainForm } from '../../letters/variants';
import { isLongerThan, isTooLongToNormalise, MAX_WORD_LENGTH } from '../../words/limits';
import { accentsFor } from '../split-sounds';
import { explainEnglish } from './english';
import { CAUSES, type Explanation } from './explanation';
import { explainApostrophe, explainByMarks, explainCapital, placeMarks } from './marks';

const PLAIN_ENGLISH = /^[a-z' -]+$/i;

/** An attempt that is far longer or shorter than the word is wild whatever its letters are. */
const isOutOfScale = (word: string, attempt: string): boolean =>
  attempt.length > word.length + Math.min(12, word.length / 2 + 4) || attempt.length < (word.length - 2) / 3;

/**
 * Says why an attempt is not the word: one explanation for each mistake that has a known cause, the most useful
 * first. A right attempt has none, and nor has a wild one. `options` are those of `checkSpelling`.
 */
export function explainSpelling(word: string, attempt: string, options: SpellingOptions = {}): Explanation[] {
  if (typeof word !== 'string' || typeof attempt !== 'string') {
    throw new LearnEmError('invalid-word', 'The word and the attempt must be text.');
  }
  const accents = accentsFor(word, options);
  if (isTooLongToNormalise(word.trim()) || isTooLongToNormalise(attempt.trim())) return [];
  const [wanted, given] = [word.trim().normalize(), attempt.trim().normalize()];
  if (!wanted || !given || isLongerThan(wanted, MAX_WORD_LENGTH) || isOutOfScale(wanted, given)) return [];
  // Marking is slow, and small English letters have no capital or apostrophe for it to find.
  const isSmallEnglish = accents.length > 0 && /^[a-z]+$/.test(wanted + given);
  const check = isSmallEnglish
    ? { correct: wanted === given, marks: [] }
    : checkSpelling(wanted, given, options);
  if (check.correct) return [];

  const marks = placeMarks(check.marks);
  const [plainWord, plainAttempt] = [plainForm(wanted), plainForm(given)];
  const isEnglish =
    accents.length > 0 && plainWord.length === wanted.length && PLAIN_ENGLISH.test(plainWord + plainAttempt);
  const ofLetters = isEnglish
    ? explainEnglish(plainWord, plainAttempt, accents)
    : explainByMarks(marks, options.language);
  if (!ofLetters) return [];

  // Whoever writes there for they're has chosen another word, and has not just lost an apostrophe.
  const isOtherWord = ofLetters.some(({ cause }) => cause === 'homophone');
  const rank = ({ cause }: Explanation): number => CAUSES.indexOf(cause);
  return [
    ...explainCapital(marks, options.language),
    ...(isOtherWord ? [] : explainApostrophe(marks)),
    ...ofLetters,
  ].sort((a, b) => rank(a) - rank(b) || a.at - b.at);
}

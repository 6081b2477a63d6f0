export { checkSpelling, type SpellingCheck, type SpellingMark, type SpellingOptions } from './check-spelling';
export { dueWords } from './due-words';
export { emptyProgress, mergeProgress, type Progress } from './progress';
export { readProgress, type ReadProgressResult } from './read-progress';
export { recordAttempt, type Attempt } from './record-attempt';
export { wordStandings, type WordStanding } from './standings';

export type { PracticeMessages, WordGardenMessages } from './messages';
export { SpellingPractice, type SpellingPracticeProps } from './SpellingPractice';
export { WordGarden, type WordGardenProps } from './WordGarden';

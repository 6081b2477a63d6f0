import type { WordList } from '@learn-em/core';
import type { RunMessages } from './messages';

const TRICKY = /tricky|difícil/i;

/** The summary calls her misses "tricky words", unless a group of the list has that name already. */
export function nameMisses<Messages extends RunMessages>(messages: Messages, list: WordList): Messages {
  if (!list.words.some(({ group = '' }) => TRICKY.test(group))) return messages;
  return {
    ...messages,
    summaryRetry: messages.summaryRetryMissed,
    summaryMended: messages.summaryMendedMissed,
  };
}

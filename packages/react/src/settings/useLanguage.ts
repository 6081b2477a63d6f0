import type { PupilSettings } from '@learn-em/core';
import { LOCALES } from '../generated/fetched-locales';
import { useLanguageFrom, type LanguageStatus, type Messages } from '../messages/locale';

export type UseLanguageResult = {
  /** `undefined` for English. Until a language has come, and if it cannot, it is the one that was in use before. */
  messages: Messages | undefined;
  /** Draw nothing while the first language is `loading`, and a child sees no flash of English. */
  status: LanguageStatus;
};

/** Fetches one built-in language, and no other. Pass its `messages` to `<LearnEmProvider>`. */
export function useLanguage(code: PupilSettings['interfaceLanguage']): UseLanguageResult {
  return useLanguageFrom(code, LOCALES);
}

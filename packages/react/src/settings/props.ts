import type { PupilSettings } from '@learn-em/core';
import type { LanguageStatus } from '../messages/locale';
import type { KeepingStatus } from '../store/keeping';

export type SettingsOptions = {
  /** What is shown as chosen wherever `settings` says nothing. With no `settings`, the component holds her changes. */
  defaultSettings?: PupilSettings;
  /** Called with all of the settings, whenever she changes one. */
  onSettingsChange?: (settings: PupilSettings) => void;
  /** With it there is a way back to the defaults, which calls this once she has said that she is sure. */
  onReset?: () => void;
  /** The language of the words. The speech settings show only if the device has a voice for it or for the messages. */
  language?: string;
  /** The `status` of `usePupilSettings`. When it is `failed`, she is told that her choices will not last. */
  keepingStatus?: KeepingStatus;
  /** The `status` of `useLanguage`. When it is `failed`, she is told that her language has not come. */
  languageStatus?: LanguageStatus;
};

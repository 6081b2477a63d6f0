import { useContext, useMemo, useState } from 'react';
import type { GameName, GameOptions, PupilSettings } from '@learn-em/core';
import { knownSettings, sharedLanguage } from '@learn-em/core/internal';
import type { UseLearnersResult } from '../learners/useLearners';
import { useLanguageFrom, type Locales, type Messages } from '../messages/locale';
import { mergeMessages } from '../messages/messages';
import { ProvidedMessages, ProvidedTheme } from '../provider/contexts';
import { useLayered, useSettings } from '../provider/useSettings';
import type { ProgressStorage } from '../store/storage';
import type { Theme } from '../theme/theme';
import type { SettingsOptions } from './props';
import { usePupilSettings } from './usePupilSettings';

/** Where a child's settings are kept. With no id she is the guest. */
export type SettingsOwner = {
  storage?: ProgressStorage;
  learnerId?: string;
  /** It is not yet known who is playing. */
  isUnknown?: boolean;
};

export type PupilOptions = SettingsOwner & {
  /** The activity or the lesson. */
  teachers?: {
    game?: GameName;
    settings?: PupilSettings;
    options?: GameOptions;
    list?: { language: string };
  };
  host?: { settings?: PupilSettings; theme?: Theme; messages?: Partial<Messages> };
  /** With nothing set, text can be heard at a tap. */
  readsAloud?: boolean;
  locales: Locales;
};

export type Pupil = {
  settings: PupilSettings;
  /** The theme, unless her settings have one. */
  theme: Theme | undefined;
  /** What replaces the English. */
  messages: Partial<Messages>;
  /** Her settings and her language have come, or have been given up on. It then stays true. */
  isReady: boolean;
  /** For `<PupilBar>`. */
  bar: SettingsOptions & { settings: PupilSettings };
};

/** Whoever is playing, of the children who share a device. */
export function ownerAmong(
  { learner, status }: UseLearnersResult,
  storage: ProgressStorage | undefined,
): SettingsOwner {
  return { storage, learnerId: learner?.id, isUnknown: !learner && status === 'loading' };
}

/** How one child sees a player: her choices, then the host's settings, then the teacher's, then the older options. */
export function usePupil({ teachers, host, locales, isUnknown, ...props }: PupilOptions): Pupil {
  const defaults = useLayered(
    props.readsAloud ? { readAloud: 'on-tap' } : undefined,
    teachers?.settings,
    useSettings(host?.settings),
  );
  const hers = usePupilSettings(isUnknown ? undefined : props.storage, props.learnerId, defaults);
  const { settings } = hers;
  // The teacher's language is not fetched for a child who turns out to have her own.
  const isWaiting = !!isUnknown || hers.status === 'loading';
  const code = settings.interfaceLanguage ?? teachers?.options?.interfaceLanguage;
  const [asked, setAsked] = useState(isWaiting ? undefined : code);
  if (!isWaiting && asked !== code) setAsked(code);
  const { messages: locale, status } = useLanguageFrom(isWaiting ? asked : code, locales);

  const provided = useContext(ProvidedMessages);
  const chosen = status === 'ready' ? settings.interfaceLanguage : locale?.language;
  const given = host?.messages;
  const messages = useMemo(() => {
    // A host's translation gives way to another language that was asked for by name.
    const unlessOther = (set?: Partial<Messages>): Partial<Messages> | undefined =>
      chosen && set?.language && sharedLanguage(set.language) !== chosen ? undefined : set;
    return mergeMessages<Partial<Messages>>(unlessOther(provided), locale, unlessOther(given));
  }, [provided, locale, given, chosen]);

  const [wasReady, setReady] = useState(false);
  const isReady = wasReady || (!isWaiting && status !== 'loading');
  if (isReady && !wasReady) setReady(true);

  const providedTheme = useContext(ProvidedTheme);
  const theme = host?.theme ?? teachers?.options?.theme ?? providedTheme;
  return {
    ...{ settings, theme, messages, isReady },
    bar: {
      settings,
      defaultSettings: knownSettings({ ...teachers?.options, theme }),
      onSettingsChange: hers.change,
      onReset: hers.reset,
      language: teachers?.list?.language,
      keepingStatus: hers.status,
      languageStatus: status,
    },
  };
}

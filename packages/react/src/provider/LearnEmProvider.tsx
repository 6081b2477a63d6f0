import { useContext, type ReactElement, type ReactNode } from 'react';
import type { PupilSettings } from '@learn-em/core';
import type { Messages } from '../messages/locale';
import { useMessages } from '../messages/useMessages';
import type { Theme } from '../theme/theme';
import { ProvidedMessages, ProvidedSettings, ProvidedTheme } from './contexts';
import { useSettings } from './useSettings';

export type LearnEmProviderProps = {
  /** The theme of every component inside that has none of its own. */
  theme?: Theme;
  /** Text for every component and hook inside. A component's own `messages` win, key by key. */
  messages?: Partial<Messages>;
  /** A child's settings, for every component inside. A component's own `settings` win, key by key. */
  settings?: PupilSettings;
  children?: ReactNode;
};

const NO_DEFAULTS: readonly object[] = [];

/** Sets the theme, the text and the settings for a tree. It draws nothing, and adds to any provider above it. */
export function LearnEmProvider({ theme, messages, settings, children }: LearnEmProviderProps): ReactElement {
  const outerTheme = useContext(ProvidedTheme);
  return (
    <ProvidedTheme.Provider value={theme ?? outerTheme}>
      <ProvidedMessages.Provider value={useMessages(NO_DEFAULTS, messages)}>
        <ProvidedSettings.Provider value={useSettings(settings)}>{children}</ProvidedSettings.Provider>
      </ProvidedMessages.Provider>
    </ProvidedTheme.Provider>
  );
}

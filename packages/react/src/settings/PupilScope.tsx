import type { ReactElement, ReactNode } from 'react';
import { ProvidedMessages, ProvidedSettings, ProvidedTheme } from '../provider/contexts';
import type { Pupil } from './usePupil';

/** Gives everything inside a child's settings and language, in place of any provider's, which `pupil` has taken in. */
export function PupilScope({ pupil, children }: { pupil: Pupil; children: ReactNode }): ReactElement {
  return (
    <ProvidedTheme.Provider value={pupil.theme}>
      <ProvidedMessages.Provider value={pupil.messages}>
        <ProvidedSettings.Provider value={pupil.settings}>{children}</ProvidedSettings.Provider>
      </ProvidedMessages.Provider>
    </ProvidedTheme.Provider>
  );
}

import type { ReactElement, ReactNode } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { ProvidedSettings, ProvidedTheme } from '../provider/contexts';
import { useSettings } from '../provider/useSettings';

type InsideRootProps = { settings: PupilSettings | undefined; children?: ReactNode };

/** Gives the parts inside a root its settings, and lets them inherit its theme, which may not be the provider's. */
export function InsideRoot({ settings, children }: InsideRootProps): ReactElement {
  return (
    <ProvidedTheme.Provider value={undefined}>
      <ProvidedSettings.Provider value={useSettings(settings)}>{children}</ProvidedSettings.Provider>
    </ProvidedTheme.Provider>
  );
}

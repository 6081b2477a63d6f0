import { useContext, useMemo } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { mergeMessages } from '../messages/messages';
import { ProvidedSettings } from './contexts';

/** Later sets win, except where their value is undefined. The result is the same object until a value changes. */
export function useLayered(...sets: (PupilSettings | undefined)[]): PupilSettings {
  const text = JSON.stringify(mergeMessages<PupilSettings>(...sets));
  return useMemo(() => JSON.parse(text) as PupilSettings, [text]);
}

/** The settings in force: those from above, and then a component's own, which a host may write inline. */
export function useSettings(own?: PupilSettings): PupilSettings {
  const provided = useContext(ProvidedSettings);
  // Most components have none of their own, and then there is nothing to compare on each render.
  const layered = useLayered(own && provided, own);
  return own ? layered : provided;
}

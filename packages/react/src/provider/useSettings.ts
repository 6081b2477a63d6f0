import { useContext, useMemo } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { mergeMessages } from '../messages/messages';
import { ProvidedSettings } from './contexts';

/** The settings in force: those from above, and then a component's own, which a host may write inline. */
export function useSettings(own?: PupilSettings): PupilSettings {
  const provided = useContext(ProvidedSettings);
  const text = own && JSON.stringify(mergeMessages<PupilSettings>(provided, own));
  const merged = useMemo(() => text && (JSON.parse(text) as PupilSettings), [text]);
  return merged || provided;
}

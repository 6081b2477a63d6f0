import { useContext, useRef } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { isEqual } from '../frame/is-equal';
import { mergeMessages } from '../messages/messages';
import { ProvidedSettings } from './contexts';

/** The settings in force: those from above, and then a component's own. Equal settings give the same object. */
export function useSettings(own?: PupilSettings): PupilSettings {
  const provided = useContext(ProvidedSettings);
  const latest = useRef(provided);
  if (!own) return provided;
  const settings = mergeMessages<PupilSettings>(provided, own);
  if (!isEqual(settings, latest.current)) latest.current = settings;
  return latest.current;
}

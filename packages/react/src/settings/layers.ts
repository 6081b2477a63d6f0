import { useMemo } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { mergeMessages } from '../messages/messages';

/** Later sets win, except where their value is undefined. The result is the same object until a value changes. */
export function useLayered(...sets: (PupilSettings | undefined)[]): PupilSettings {
  const text = JSON.stringify(mergeMessages<PupilSettings>(...sets));
  return useMemo(() => JSON.parse(text) as PupilSettings, [text]);
}

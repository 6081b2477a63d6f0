import { useState } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useLayered, useSettings } from '../provider/useSettings';
import type { Theme } from '../theme/theme';
import type { SettingsOptions } from './props';

export type Choices = {
  /** What the component draws itself with, and shows as chosen. */
  shown: PupilSettings;
  choose: (part: PupilSettings) => void;
  reset: (() => void) | undefined;
};

/** The settings of a component that changes them: the host's if it gives any, and otherwise its own. */
export function useChoices(props: SettingsOptions & { settings?: PupilSettings; theme?: Theme }): Choices {
  const [own, setOwn] = useState<PupilSettings>();
  const inForce = useSettings(props.settings ?? own);
  const shown = useLayered({ theme: props.theme }, props.defaultSettings, inForce);
  return {
    shown,
    choose(part) {
      if (!props.settings) setOwn({ ...own, ...part });
      props.onSettingsChange?.({ ...(props.settings ? inForce : shown), ...part });
    },
    reset:
      props.onReset &&
      (() => {
        setOwn(undefined);
        props.onReset?.();
      }),
  };
}

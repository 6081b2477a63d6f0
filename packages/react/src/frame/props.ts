import type { CSSProperties } from 'react';
import type { Theme } from '../theme/theme';

/** What every component takes. */
export type CommonProps<Messages> = {
  /** The colours and type. The default is `garden`. */
  theme?: Theme;
  /** Replaces any of the text that is shown or announced. */
  messages?: Partial<Messages>;
  /** Added to the root element. */
  className?: string;
  /** Set on the root element. `--learn-em-*` variables work here too. */
  style?: CSSProperties;
};

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

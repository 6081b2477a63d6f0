import type { ForwardRefExoticComponent, RefAttributes } from 'react';
import type { PupilSettings } from '@learn-em/core';
import type { Theme, ThemeStyle } from '../theme/theme';
import type { DomProps } from './dom-props';

/** What every component takes. */
export type CommonProps<Messages, Root = HTMLDivElement> = DomProps<Root> & {
  /** The colours and type. The default is the provider's, or else `garden`. */
  theme?: Theme;
  /** Replaces any of the text that is shown or announced. */
  messages?: Partial<Messages>;
  /** A child's text size, spacing, colours, speech and so on. Each wins over a prop of the same name. */
  settings?: PupilSettings;
  /** Added to the root element. */
  className?: string;
  /** Set on the root element. `--learn-em-*` variables work here too. */
  style?: ThemeStyle;
};

/** A component's type, by the name of its props. An inferred one would list the DOM props of one version of React. */
export type Published<Props, Root = HTMLDivElement> = ForwardRefExoticComponent<Props & RefAttributes<Root>>;

export type LoadingOption = {
  /** Shows a waiting state that starts, reports and saves nothing. When it ends, the game starts as on mount. */
  loading?: boolean;
};

/** Props in which `Data` is required, unless `loading` is given too. */
export type WhileLoading<Props, Data extends keyof Props> =
  Props | (Omit<Props, Data> & Partial<Pick<Props, Data>> & Required<LoadingOption>);

export function classes(...names: (string | false | undefined)[]): string {
  return names.filter(Boolean).join(' ');
}

import type { ReactElement } from 'react';
import { Icon } from './Icon';
import { classes } from './props';
import { Text } from './Text';

type ButtonProps = {
  part: string;
  /** A path from icons.ts, for a child who cannot read the words. */
  icon?: string;
  isPrimary?: boolean;
  onClick: () => void;
  children: string;
};

/** A button with words on it. */
export function Button({ part, icon, isPrimary, onClick, children }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes('le-button', isPrimary && 'le-primary')}
      data-part={part}
      onClick={() => onClick()}
    >
      {icon && <Icon path={icon} />}
      <Text>{children}</Text>
    </button>
  );
}

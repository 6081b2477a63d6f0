import type { ReactElement } from 'react';
import { classes } from './props';
import { Text } from './Text';

type ButtonProps = { part: string; isPrimary?: boolean; onClick: () => void; children: string };

/** A button with words on it. */
export function Button({ part, isPrimary, onClick, children }: ButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes('le-button', isPrimary && 'le-primary')}
      data-part={part}
      onClick={() => onClick()}
    >
      <Text>{children}</Text>
    </button>
  );
}

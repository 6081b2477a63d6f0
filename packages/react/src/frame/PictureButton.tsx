import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { Icon } from './Icon';
import { classes } from './props';

type PictureButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & {
  part: string;
  /** A path from icons.ts. */
  icon: string;
  /** Its name, for a screen reader and as a tooltip. */
  label: string;
};

/** A button with a picture and no words on it. */
export function PictureButton({
  part,
  icon,
  label,
  className,
  children,
  ...rest
}: PictureButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={classes('le-button', className)}
      data-part={part}
      aria-label={label}
      title={label}
      {...rest}
    >
      <Icon path={icon} />
      {children}
    </button>
  );
}

import type { ReactElement, ReactNode } from 'react';

type LiveRegionProps = {
  /** Changes with each message, so that Safari speaks it, and so that a repeated one is heard again. */
  id: string | number;
  /** The default hides the region from sight. */
  className?: string;
  children?: ReactNode;
};

/** Tells a screen reader what happened. It must be on the page before its first message. */
export function LiveRegion({ id, className = 'le-unseen', children }: LiveRegionProps): ReactElement {
  return (
    <div role="status" aria-live="polite" className={className} data-part="feedback">
      <span key={id}>{children}</span>
    </div>
  );
}

import type { ReactElement } from 'react';
import { lengthWarning } from './reach';
import type { Links } from './useLinks';

/** Why a link could not be made, or where it is too long to go. */
export function LinkWarning({ links }: { links: Links }): ReactElement {
  const warning = links.problem || lengthWarning(links);
  return (
    <div role="alert" className="maker-full">
      {warning && (
        <p key={warning} className="maker-note">
          {warning}
        </p>
      )}
    </div>
  );
}

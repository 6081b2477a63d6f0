import type { ReactElement } from 'react';
import { Text } from '@learn-em/react/internal';

/** Tells the child what becomes of her work, when it is not what she would expect. It goes above the game. */
export function Notice({ children }: { children: string | false }): ReactElement {
  return (
    <div className="le-notice" aria-live="polite" data-part="notice">
      {children && <Text>{children}</Text>}
    </div>
  );
}

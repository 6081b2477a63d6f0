import type { ReactElement } from 'react';

/**
 * Text that changes. Browser translation swaps text nodes for its own, which breaks updates to them, so each
 * new text gets a new element.
 */
export function Text({ children }: { children: string | number }): ReactElement {
  return <span key={children}>{children}</span>;
}

import type { ReactElement } from 'react';

/** A line that screen readers speak when it changes. Each text is a new node, which browser translation needs. */
export function Status({ text }: { text: string }): ReactElement {
  return (
    <span role="status" className="maker-status">
      <span key={text}>{text}</span>
    </span>
  );
}

import { useState, type ReactElement, type ReactNode } from 'react';
import { useSaid } from './useSaid';

type Props = { title: string; children: (tell: (text: string) => void) => ReactNode };

/** A part of the page that is drawn only while it is open. It has a status line, so that focus can stay near. */
export function Fold({ title, children }: Props): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { line, tell } = useSaid();
  return (
    <details className="class-fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && line}
      {isOpen && children(tell)}
    </details>
  );
}

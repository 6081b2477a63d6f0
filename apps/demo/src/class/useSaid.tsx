import { useRef, useState, type ReactElement } from 'react';

/** A line that says what has just happened. It takes focus, since the control that was used has often gone. */
export function useSaid(part?: string): {
  line: ReactElement;
  tell: (text: string) => void;
  clear: () => void;
} {
  const [said, setSaid] = useState({ text: '', count: 0 });
  const status = useRef<HTMLParagraphElement>(null);
  return {
    line: (
      <p role="status" ref={status} tabIndex={-1} className="class-said" data-part={part}>
        <span key={said.count}>{said.text}</span>
      </p>
    ),
    tell(text) {
      setSaid(({ count }) => ({ text, count: count + 1 }));
      status.current?.focus();
    },
    clear: () => setSaid({ text: '', count: 0 }),
  };
}

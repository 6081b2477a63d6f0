import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { Status } from '../Status';

type WayProps = { title: string; about: string; children: ReactNode };

/** One way to hand the game over, with a line on where it works. */
export function Way({ title, about, children }: WayProps): ReactElement {
  return (
    <li className="maker-way">
      <h4>{title}</h4>
      <p key={about}>{about}</p>
      <div className="maker-row">{children}</div>
    </li>
  );
}

type CopyProps = { name: string; group?: string; text: string; isPrimary?: boolean };

/** The text stays in view, because a school's browser may refuse the clipboard. */
export function Copy({ name, group, text, isPrimary }: CopyProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState({ text: '', message: '' });

  async function copy(): Promise<void> {
    let isCopied = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      field.current?.select();
      isCopied = document.execCommand?.('copy');
    }
    setOutcome({ text, message: isCopied ? 'Copied.' : 'It is selected. Press Ctrl+C to copy it.' });
  }

  return (
    <>
      <button
        type="button"
        className={isPrimary ? 'pill primary' : 'pill'}
        aria-label={group && `Copy ${name} for ${group}`}
        disabled={!text}
        onClick={copy}
      >
        {`Copy ${name}`}
      </button>
      <input
        ref={field}
        className="maker-code"
        readOnly
        aria-label={group ? `The ${name} for ${group}` : `The ${name.replace(/^all the /, '')}`}
        value={text.replace(/\n/g, ' ')}
        onFocus={({ target }) => target.select()}
      />
      <Status text={outcome.text === text ? outcome.message : ''} />
    </>
  );
}

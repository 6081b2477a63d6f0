import { useState, type ReactElement } from 'react';
import { Status } from '../Status';

type Props = { label: string; name: string; text: string };

/** If a school's browser refuses the clipboard, the text is shown, to be copied by hand. */
export function CopyButton({ label, name, text }: Props): ReactElement {
  const [outcome, setOutcome] = useState<{ text: string; isCopied: boolean }>();
  const isCopied = outcome?.text === text ? outcome.isCopied : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, isCopied: true });
    } catch {
      setOutcome({ text, isCopied: false });
    }
  }

  return (
    <>
      <button type="button" className="pill" aria-label={`${label}: ${name}`} disabled={!text} onClick={copy}>
        {label}
      </button>
      <Status text={isCopied ? 'Copied.' : ''} />
      {isCopied === false && (
        <label className="maker-field maker-full">
          This browser would not copy it. It is selected: press Ctrl+C.
          <textarea ref={selectAll} readOnly rows={2} value={text} />
        </label>
      )}
    </>
  );
}

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

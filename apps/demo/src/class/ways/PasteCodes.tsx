import { useState, type ReactElement } from 'react';
import { FileButton } from '../../teacher/FileButton';

type Props = { onText: (text: string) => Promise<boolean>; onFile: (file: File) => Promise<void> };

export function PasteCodes({ onText, onFile }: Props): ReactElement {
  const [text, setText] = useState('');
  async function add(): Promise<void> {
    // The text stays when there is a problem, since the problem names one of its lines.
    if (await onText(text)) setText((now) => (now === text ? '' : now));
  }
  return (
    <div className="class-stack">
      <label className="maker-field">
        Links, codes, or any text that holds them
        <textarea
          rows={4}
          value={text}
          spellCheck={false}
          autoComplete="off"
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      <div className="maker-row">
        <button type="button" className="pill primary" disabled={!text.trim()} onClick={() => void add()}>
          Add these
        </button>
        <FileButton label="Choose a file" onChoose={onFile} />
        <small>Or drop a CSV or workbook anywhere on this page.</small>
      </div>
    </div>
  );
}

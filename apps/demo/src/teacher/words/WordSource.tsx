import { packCatalog } from '@learn-em/core/packs';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { withText } from '../draft/edits';
import { linkIn, openFile, openLink, openPack } from '../draft/open';
import type { Desk } from '../draft/useDraft';

/** The three ways in: paste, a file, or a pack. */
export function WordSource({ desk }: { desk: Desk }): ReactElement {
  const { draft, change, problem } = desk;
  const picker = useRef<HTMLInputElement>(null);
  const [pack, setPack] = useState('');
  const isDragging = useFileDrop((file) => openFile(desk, file));
  const isAdding = draft.found.isFromFile || (draft.rows[0] !== undefined && !draft.rows[0].asRead);

  function type(text: string): void {
    const code = linkIn(text);
    if (code) void openLink(desk, code);
    else change((old) => withText(old, text));
  }

  return (
    <>
      <div className="maker-source">
        <label className="maker-field">
          {isAdding ? 'Paste or type more words' : 'Paste or type your words'}
          <textarea
            value={draft.text}
            onChange={({ target }) => type(target.value)}
            placeholder={
              'A list, an email, cells from a spreadsheet, or a link made here.\n\nrain\ntrain - it runs on rails'
            }
            rows={6}
            dir="auto"
            autoCapitalize="off"
            lang={draft.language}
          />
        </label>
        <div className="maker-other-ways">
          <div className="maker-drop" data-dragging={isDragging || undefined}>
            <button type="button" className="pill" onClick={() => picker.current?.click()}>
              Choose a file
            </button>
            <small>or drop one here: Word, Excel, CSV, text, Quizlet or Anki. It stays on this device.</small>
            <input
              ref={picker}
              type="file"
              hidden
              onChange={({ target }) => {
                const file = target.files?.[0];
                // Emptied afterwards, so that the same file can be chosen again once it is mended.
                if (file) void openFile(desk, file).then(() => (target.value = ''));
              }}
            />
          </div>
          <div className="maker-row">
            <label className="maker-field maker-grow">
              Or start from a pack
              <select value={pack} onChange={({ target }) => setPack(target.value)}>
                <option value="">Choose…</option>
                {packCatalog.map(({ id, title, size }) => (
                  <option key={id} value={id}>{`${title} (${size})`}</option>
                ))}
              </select>
            </label>
            <button type="button" className="pill" disabled={!pack} onClick={() => openPack(desk, pack)}>
              Use pack
            </button>
          </div>
        </div>
      </div>
      <div role="alert">
        {problem && (
          <p key={problem} className="maker-problem">
            {problem}
          </p>
        )}
      </div>
    </>
  );
}

/** Takes a file dropped anywhere on the page: a near miss would otherwise leave the page to show the file. */
function useFileDrop(onDrop: (file: File) => void): boolean {
  const [isDragging, setIsDragging] = useState(false);
  useEffect(() => {
    function handle(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setIsDragging(event.type === 'dragover');
      const file = event.dataTransfer.files[0];
      if (event.type === 'drop' && file) onDrop(file);
    }
    const types = ['dragover', 'dragleave', 'drop'] as const;
    for (const type of types) addEventListener(type, handle);
    return () => types.forEach((type) => removeEventListener(type, handle));
  }, [onDrop]);
  return isDragging;
}

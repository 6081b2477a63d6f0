import type { WordList } from '@learn-em/core';
import { loadPack, packCatalog } from '@learn-em/core/packs';
import { schemeCatalog } from '@learn-em/core/scheme';
import { useRef, useState, type ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import { draftOf, nameOf, type Draft } from '../draft/draft';
import { linkIn, openFile, openLink, openPack } from '../draft/open';
import { addToPutAway, canAddToPutAway } from '../draft/put-away';
import { COULD_NOT_LOAD, openOnce } from '../draft/reading';
import { isAddingTo } from '../draft/same-list';
import { FileButton } from '../FileButton';
import { isListsFile, restoreFile } from '../lists/lists-file';
import { Status } from '../Status';
import { WeekChooser } from '../weeks/WeekChooser';
import { PackWords } from './PackWords';
import { useFileDrop } from './useFileDrop';

const EXAMPLE =
  'A list, an email, cells from a spreadsheet, or a link made here.\n\nrain\ntrain - it runs on rails';
const HOW_TO_ADD = 'Type here to add words to this list, or paste to start a new one.';

type Props = { desk: Desk; onWeekUsed: () => void };

/** The two ways in: a week of the scheme, or a pack; and her own words, pasted or in a file. */
export function WordSource({ desk, onWeekUsed }: Props): ReactElement {
  const { draft, problem, putAway } = desk.state;
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLButtonElement>(null);
  const [packId, setPackId] = useState('');
  const [pack, setPack] = useState<WordList>();
  const years = useRef<HTMLSelectElement>(null);
  const [yearId, setYearId] = useState('');
  const year = schemeCatalog.find(({ id }) => id === yearId);
  const yearInUse = schemeCatalog.find(({ weeks }) => weeks.some(({ id }) => id === draft.week?.id));
  const [restored, setRestored] = useState({ id: '', text: '' });
  const isDragging = useFileDrop(takeFile);

  function type(text: string): void {
    const code = linkIn(text);
    if (code) void openLink(desk, code);
    else desk.type(text);
  }

  async function takeFile(file: File): Promise<void> {
    if (!(await isListsFile(file))) return openFile(desk, file);
    const { ok, message } = await restoreFile(desk, file);
    desk.show({ problem: ok ? '' : message });
    setRestored({ id: draft.id, text: ok ? `${message} Look under My lists.` : '' });
  }

  function showPack(): void {
    loadPack(packId).then(setPack, () => desk.show({ problem: COULD_NOT_LOAD }));
  }

  function closePack(list?: WordList): void {
    if (list) openOnce(desk, draftOf({ list }));
    setPack(undefined);
    picker.current?.focus();
  }

  function showYear(id: string): void {
    setYearId(id);
    setPackId('');
    setPack(undefined);
  }

  function closeYear(week?: Draft): void {
    if (week) openOnce(desk, week);
    setYearId('');
    years.current?.focus();
    if (week) onWeekUsed();
  }

  const putAwayNews = putAway ? `This is a new list. “${nameOf(putAway)}” is kept under My lists.` : '';
  return (
    <>
      <div className="maker-source">
        <div className="maker-choice">
          <h3>Use a ready-made week</h3>
          <small>A rule, its words and their sentences, at three levels.</small>
          <label className="maker-field">
            Pick a year, to choose a ready-made week
            <select ref={years} value={yearId} onChange={({ target }) => showYear(target.value)}>
              <option value="">Choose a year…</option>
              {schemeCatalog.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          </label>
          {yearInUse && (
            <div className="maker-row">
              <button type="button" className="maker-quiet" onClick={() => showYear(yearInUse.id)}>
                Choose another tier or week
              </button>
            </div>
          )}
          <div className="maker-row">
            <label className="maker-field maker-grow">
              Or start from a pack
              <select
                value={packId}
                onChange={({ target }) => {
                  setPackId(target.value);
                  setYearId('');
                  setPack(undefined);
                }}
              >
                <option value="">Choose…</option>
                {packCatalog.map(({ id, title, size }) => (
                  <option key={id} value={id}>{`${title} (${size})`}</option>
                ))}
              </select>
            </label>
            {packId && (
              <div className="maker-row maker-full">
                <button ref={picker} type="button" className="pill" onClick={showPack}>
                  Tick some words
                </button>
                <button
                  type="button"
                  className="pill"
                  onClick={() => openPack(desk, packId).then(() => setPack(undefined))}
                >
                  Use pack
                </button>
              </div>
            )}
          </div>
        </div>
        <div className="maker-choice" data-dragging={isDragging || undefined}>
          <h3>Paste my own words</h3>
          <label className="maker-field">
            Paste or type your words
            <textarea
              ref={box}
              value={draft.text}
              onChange={({ target }) => type(target.value)}
              placeholder={isAddingTo(draft) ? HOW_TO_ADD : EXAMPLE}
              rows={4}
              dir="auto"
              autoCapitalize="off"
              lang={draft.language}
            />
          </label>
          <div className="maker-row">
            <FileButton label="Choose a file" onChoose={takeFile} />
            <small className="maker-grow">
              or drop one here: Word, Excel, CSV, text, Quizlet or Anki. It stays on this device.
            </small>
          </div>
        </div>
      </div>
      {year && (
        <WeekChooser
          key={year.id}
          year={year}
          inUse={draft.week}
          onUse={closeYear}
          onCancel={() => closeYear()}
        />
      )}
      {pack && <PackWords key={pack.title} pack={pack} onUse={closePack} onCancel={() => closePack()} />}
      <div className="maker-row">
        <Status text={(restored.id === draft.id && restored.text) || putAwayNews} />
        {canAddToPutAway(desk.state) && (
          <button
            type="button"
            className="maker-quiet"
            onClick={() => {
              addToPutAway(desk);
              box.current?.focus();
            }}
          >
            Add these words to it instead
          </button>
        )}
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

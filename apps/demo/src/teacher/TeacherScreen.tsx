import type { Activity } from '@learn-em/core';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { languageOf, listOf, titleOf } from './draft/draft';
import { useDraft } from './draft/useDraft';
import { GameChooser } from './game/GameChooser';
import { optionsFor } from './game/settings';
import { SavedLists } from './SavedLists';
import { Share } from './share/Share';
import { PrintWays } from './sheets/PrintWays';
import { Stage, type Show } from './Stage';
import { Status } from './Status';
import { ListSettings } from './words/ListSettings';
import { ReadingNotes } from './words/ReadingNotes';
import { rowNotes } from './words/row-notes';
import { WordSource } from './words/WordSource';
import { WordTable } from './words/WordTable';
import './teacher.css';
import './game/game.css';
import './share/share.css';
import './words/words.css';

/** From a teacher's words to a game that a class can open, down one page. */
export function TeacherScreen(): ReactElement {
  const desk = useDraft();
  const { id, rows, warnings, game, options } = desk.draft;
  const [title, language] = [titleOf(desk.draft), languageOf(desk.draft)];
  const list = useMemo(() => listOf(rows, title, language), [rows, title, language]);
  const activity = useMemo(
    (): Activity => ({ game, list, options: optionsFor(game, options, list) }),
    [game, list, options],
  );
  const notes = useMemo(() => rowNotes(rows, warnings, language), [rows, warnings, language]);
  const [show, setShow] = useState<Show>();
  const opener = useRef<Element | null>(null);
  const sharing = useRef<HTMLHeadingElement>(null);
  const size = list.words.length;
  const toCheck = notes.size + warnings.filter(({ word, code }) => !word && code !== 'duplicate').length;
  // The table stays when its last row is removed, so that the removal can be undone.
  const [tableOf, setTableOf] = useState('');
  if (rows.length > 0 && tableOf !== id) setTableOf(id);

  function open(next: Show): void {
    opener.current = document.activeElement;
    setShow(next);
  }

  function close(): void {
    flushSync(() => setShow(undefined));
    (opener.current instanceof HTMLButtonElement ? opener.current : sharing.current)?.focus();
  }

  function goToSharing(): void {
    sharing.current?.focus({ preventScroll: true });
    sharing.current?.scrollIntoView();
  }

  return (
    <>
      {show && <Stage show={show} list={list} onClose={close} />}
      <div className="maker" hidden={!!show}>
        <section className="page">
          <SavedLists desk={desk} />
          <h3 data-step="1">Add your words</h3>
          <WordSource desk={desk} />
          {!desk.isKept && (
            <p role="alert" className="maker-problem">
              This browser is not saving your list: its storage is full or blocked. Before you leave, copy the
              link or download the CSV.
            </p>
          )}
          <div className="maker-row maker-ready">
            <Status
              text={
                size > 0
                  ? `${size.toLocaleString('en')} ${size === 1 ? 'word is' : 'words are'} ready. ${toCheck > 0 ? `${toCheck} ${toCheck === 1 ? 'note' : 'notes'} to check below.` : ''}`
                  : ''
              }
            />
            {size > 0 && (
              <button type="button" className="pill primary" onClick={goToSharing}>
                Give it to your class
              </button>
            )}
          </div>
        </section>
        {tableOf === id && (
          <section className="page" key={id}>
            <h3 data-step="2">Check them</h3>
            <ListSettings desk={desk} />
            <ReadingNotes desk={desk} />
            <WordTable desk={desk} notes={notes} />
          </section>
        )}
        {size > 0 && (
          <>
            <section className="page">
              <h3 data-step="3">Choose a game</h3>
              <GameChooser activity={activity} change={desk.change} />
            </section>
            <section className="page">
              <h3 data-step="4" ref={sharing} tabIndex={-1}>
                Give it to your class
              </h3>
              <Share activity={activity} onShowQr={(link) => open({ kind: 'qr', link })} />
            </section>
            <section className="page">
              <h3>Print or keep it</h3>
              <PrintWays list={list} onShow={(kind) => open({ kind })} />
            </section>
          </>
        )}
      </div>
    </>
  );
}

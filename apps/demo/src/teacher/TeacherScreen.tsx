import type { Activity } from '@learn-em/core';
import { Fragment, useMemo, useRef, type ReactElement } from 'react';
import { counted } from './counted';
import { languageOf, listOf, ruleOf, titleOf, unseenWordsOf } from './draft/draft';
import { listForGame } from './draft/test-words';
import { useDesk } from './draft/useDesk';
import { GameChooser } from './game/GameChooser';
import { optionsFor } from './game/settings';
import { GrownUpNav } from './GrownUpNav';
import { MyLists } from './lists/MyLists';
import { Share } from './share/Share';
import { PrintWays } from './sheets/PrintWays';
import { ListSlips } from './slips/ListSlips';
import { Stage, type Show } from './Stage';
import { Status } from './Status';
import { useStage } from './useStage';
import { WeekNotes } from './weeks/WeekNotes';
import { ListSettings } from './words/ListSettings';
import { MarkedText } from './words/MarkedText';
import { ReadingNotes } from './words/ReadingNotes';
import { countToCheck, rowNotes } from './words/row-notes';
import { Sections } from './words/Sections';
import { WordSource } from './words/WordSource';
import { WordTable } from './words/WordTable';
import './teacher.css';
import './game/game.css';
import './lists/lists.css';
import './share/share.css';
import './weeks/weeks.css';
import './words/choosing.css';
import './words/focus.css';
import './words/words.css';

/** From a teacher's words to a game that a class can open, down one page. */
export function TeacherScreen(): ReactElement {
  const desk = useDesk();
  const { draft, unsaved } = desk.state;
  const { id, rows, warnings, game, options, week } = draft;
  const [title, language, rule] = [titleOf(draft), languageOf(draft), ruleOf(draft)];
  const list = useMemo(() => listOf(rows, title, language, rule), [rows, title, language, rule]);
  const unseen = useMemo(() => unseenWordsOf(draft, list), [draft, list]);
  const activity = useMemo((): Activity => {
    const played = listForGame(game, list, unseen);
    return { game, list: played, options: optionsFor(game, options, played) };
  }, [game, list, unseen, options]);
  const notes = useMemo(() => rowNotes(rows, warnings, language), [rows, warnings, language]);
  const sharing = useRef<HTMLHeadingElement>(null);
  const { show, open, close } = useStage<Show | { kind: 'slips' }>(() => sharing.current);
  const size = list.words.length;
  const toCheck = notes.size + countToCheck(draft);
  const ready = `${counted(size, 'word is', 'words are')} ready. ${toCheck > 0 ? `${counted(toCheck, 'note')} to check below.` : ''}`;
  // Even a text in which the reader found no words is shown, so that the teacher can press the ones she meant.
  const hasAnythingToCheck =
    rows.length + draft.removals.length > 0 || !!draft.file || draft.text.trim() !== '';

  function goToSharing(): void {
    sharing.current?.focus({ preventScroll: true });
    sharing.current?.scrollIntoView();
  }

  return (
    <>
      {show?.kind === 'slips' && size > 0 && <ListSlips draft={draft} onClose={close} />}
      {show && show.kind !== 'slips' && size > 0 && (
        <Stage show={show} list={list} unseen={unseen} tier={week?.tier} onClose={close} />
      )}
      <div className="maker" hidden={!!show && size > 0}>
        <GrownUpNav page="teachers" />
        <section className="page">
          <MyLists desk={desk} />
          <h3 data-step="1">Add your words</h3>
          <WordSource desk={desk} />
          {unsaved.size > 0 && (
            <p role="alert" className="maker-problem">
              This browser is not saving your list: its storage is full or blocked. Before you leave, open My
              lists and save them all to a file.
            </p>
          )}
          <div className="maker-row maker-ready">
            <Status text={size > 0 ? ready : ''} />
            {size > 0 && (
              <button type="button" className="pill primary" onClick={goToSharing}>
                Give it to your class
              </button>
            )}
          </div>
        </section>
        {hasAnythingToCheck && (
          <section className="page">
            <h3 data-step="2">Check them</h3>
            <ListSettings desk={desk} />
            <WeekNotes desk={desk} />
            <Sections desk={desk} />
            <Fragment key={id}>
              <MarkedText desk={desk} />
              <ReadingNotes desk={desk} />
              <WordTable desk={desk} notes={notes} />
            </Fragment>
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
              <Share
                key={id}
                activity={activity}
                chosen={options}
                hasTiers={!!week}
                onShowQr={(link) => open({ kind: 'qr', link })}
              />
            </section>
            <section className="page">
              <h3>Show, print or keep it</h3>
              <PrintWays list={list} hasTiers={!!week} onShow={(kind) => open({ kind })} />
            </section>
          </>
        )}
      </div>
    </>
  );
}

import type { Lesson } from '@learn-em/core';
import { Fragment, useMemo, useRef, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { GuideOffer } from '../guide/GuideOffer';
import { counted } from './counted';
import { withDefaults } from './defaults/defaults';
import { ForEveryChild } from './defaults/ForEveryChild';
import { activityOf, languageOf, pupilsListOf } from './draft/draft';
import { useAddress } from './draft/useAddress';
import { useDesk } from './draft/useDesk';
import { GameChooser } from './game/GameChooser';
import { GrownUpNav } from './GrownUpNav';
import { GroupPicker } from './groups/GroupPicker';
import { draftForGroup, hasTiers, labelsOf } from './groups/groups';
import { KindChoice } from './lesson/KindChoice';
import { LessonPreview } from './lesson/LessonPreview';
import { LessonShare } from './lesson/LessonShare';
import { StepEditor } from './lesson/StepEditor';
import { TestSettings } from './lesson/TestSettings';
import { withWeekNotes } from './lesson/week-notes';
import { MyLists } from './lists/MyLists';
import { weekBeingChanged } from './plan/changing';
import { PlannedNote } from './plan/PlannedNote';
import { Share } from './share/Share';
import { useShareSettings } from './share/useShareSettings';
import { PrintWays } from './sheets/PrintWays';
import { ListSlips } from './slips/ListSlips';
import { Stage, type Show } from './Stage';
import { Status } from './Status';
import { useStage } from './useStage';
import { WeekNotes } from './weeks/WeekNotes';
import { EnglishColumn } from './words/EnglishColumn';
import { ListSettings } from './words/ListSettings';
import { MarkedText } from './words/MarkedText';
import { ReadingNotes } from './words/ReadingNotes';
import { countToCheck, rowNotes } from './words/row-notes';
import { Sections } from './words/Sections';
import { WordSource } from './words/WordSource';
import { WordTable } from './words/WordTable';
import './teacher.css';
import './defaults/defaults.css';
import './game/game.css';
import './lesson/lesson.css';
import './lists/lists.css';
import './pictures/pictures.css';
import './share/share.css';
import './weeks/weeks.css';
import './words/choosing.css';
import './words/focus.css';
import './words/words.css';

type Shown = Show | { kind: 'slips' } | { kind: 'preview'; lesson: Lesson };

/** From a teacher's words to a lesson or a game that a class can open, down one page. */
export function TeacherScreen(): ReactElement {
  const desk = useDesk();
  const { draft, unsaved } = desk.state;
  const { id, rows, isLesson } = draft;
  const settings = useShareSettings();
  const labels = labelsOf(draft);
  const [picked, pick] = useState('');
  // The table, the sheets and the files are for one group at a time, and always the same one.
  const group = labels.find((label) => label === picked) ?? labels[0];
  const own = useMemo(() => draftForGroup(draft, group), [draft, group]);
  const list = useMemo(() => pupilsListOf(own), [own]);
  const activity = useMemo(() => activityOf(own), [own]);
  const chosen = useMemo(() => withDefaults(draft.options, draft.settings), [draft.options, draft.settings]);
  const notes = useMemo(() => withWeekNotes(rowNotes(own.rows, own.warnings, languageOf(own)), own), [own]);
  const size = useMemo(() => (own === draft ? list : pupilsListOf(draft)).words.length, [draft, own, list]);
  const sharing = useRef<HTMLHeadingElement>(null);
  const { show, open, close } = useStage<Shown>(() => sharing.current);
  const checking = useRef<HTMLHeadingElement>(null);
  useAddress(desk, () => (weekBeingChanged() ? goToWords() : goToLinks()));

  const toCheck = notes.size + countToCheck(draft);
  const inGroups = labels.length > 0 ? `, in ${labels.length} groups` : '';
  const ready = `${counted(size, 'word is', 'words are')} ready${inGroups}. ${toCheck > 0 ? `${counted(toCheck, 'note')} to check below.` : ''}`;
  // Even a text in which the reader found no words is shown, so that the teacher can press the ones she meant.
  const hasAnythingToCheck =
    rows.length + draft.removals.length > 0 || !!draft.file || draft.text.trim() !== '';
  const hasWords = list.words.length > 0;
  const picker = (label: string): ReactElement => (
    <GroupPicker label={label} labels={labels} group={group} onPick={pick} />
  );

  const showQr = (link: string): void => open({ kind: 'qr', link });

  function goToSharing(): void {
    sharing.current?.focus({ preventScroll: true });
    sharing.current?.scrollIntoView();
  }

  /** For a lesson that has only now been opened, and so is not yet drawn. */
  function goToLinks(): void {
    flushSync(() => pick(''));
    if (desk.state.draft.isLesson) goToSharing();
  }

  function goToWords(): void {
    flushSync(() => pick(''));
    checking.current?.focus({ preventScroll: true });
    checking.current?.scrollIntoView();
  }

  function stage(shown: Shown): ReactElement {
    if (shown.kind === 'slips') return <ListSlips draft={draft} onClose={close} />;
    if (shown.kind === 'preview') return <LessonPreview lesson={shown.lesson} onClose={close} />;
    return <Stage show={shown} draft={draft} group={group} backTo="list" onClose={close} />;
  }

  const shareHeading = (
    <h3 data-step={isLesson ? undefined : 4} ref={sharing} tabIndex={-1}>
      Give it to your class
    </h3>
  );
  return (
    <>
      {show && size > 0 && stage(show)}
      <div className="maker" hidden={!!show && size > 0}>
        <GrownUpNav page="teachers" />
        <section className="page">
          <MyLists desk={desk} />
          {!isLesson && <h3 data-step="1">Add your words</h3>}
          <WordSource desk={desk} onWeekUsed={goToLinks} />
          <EnglishColumn desk={desk} onChosen={goToWords} />
          {unsaved.size > 0 && (
            <p role="alert" className="maker-problem">
              This browser is not saving your list: its storage is full or blocked. Before you leave, open My
              lists and save them all to a file.
            </p>
          )}
          <div className="maker-row maker-ready">
            {size > 0 && <KindChoice desk={desk} />}
            <Status text={size > 0 ? ready : ''} />
            {size > 0 && (
              <button type="button" className={isLesson ? 'pill' : 'pill primary'} onClick={goToSharing}>
                Give it to your class
              </button>
            )}
          </div>
        </section>
        {!hasAnythingToCheck && <GuideOffer />}
        {size > 0 && isLesson && (
          <section className="page">
            {shareHeading}
            <LessonShare
              key={id}
              draft={draft}
              group={group}
              picker={picker('Files and codes for')}
              defaults={<ForEveryChild desk={desk} />}
              hasTiers={hasTiers(draft)}
              settings={settings}
              onShowQr={showQr}
              onPreview={(lesson) => open({ kind: 'preview', lesson })}
            />
          </section>
        )}
        {hasAnythingToCheck && (
          <section className="page">
            <h3 data-step={isLesson ? undefined : 2} ref={checking} tabIndex={-1}>
              {isLesson ? 'Check or change the words' : 'Check them'}
            </h3>
            <ListSettings desk={desk} />
            <WeekNotes desk={desk} />
            <Sections desk={desk} />
            <Fragment key={id}>
              <MarkedText desk={desk} />
              <ReadingNotes desk={desk} />
              {picker('Show the words of')}
              <WordTable key={group} desk={desk} group={group} rows={own.rows} notes={notes} />
            </Fragment>
          </section>
        )}
        {size > 0 && isLesson && (
          <section key={id} className="page">
            <h3>Change the steps and the test</h3>
            <StepEditor desk={desk} list={list} />
            <TestSettings desk={desk} />
          </section>
        )}
        {hasWords && !isLesson && (
          <>
            <section className="page">
              <h3 data-step="3">Choose a game</h3>
              <GameChooser activity={activity} defaults={draft.settings} change={desk.change} />
            </section>
            <section className="page">
              {shareHeading}
              {picker('Link and files for')}
              <Share
                key={id}
                activity={activity}
                chosen={chosen}
                defaults={<ForEveryChild desk={desk} />}
                hasTiers={hasTiers(draft)}
                settings={settings}
                onShowQr={showQr}
              />
            </section>
          </>
        )}
        {size > 0 && (
          <section className="page">
            <h3>Show, print or keep it</h3>
            {picker('Show or print for')}
            {hasWords && (
              <PrintWays list={list} hasTiers={hasTiers(draft)} onShow={(kind) => open({ kind })} />
            )}
          </section>
        )}
        <PlannedNote draft={draft} isReady={size > 0 && !unsaved.has(id)} />
      </div>
    </>
  );
}

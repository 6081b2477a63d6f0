import { useEffect, useRef, useState, type ReactElement } from 'react';
import { browserStore, today, type StorageRisk, type UseLearnersResult } from '@learn-em/react';
import { toCsv } from '@learn-em/core/classroom';
import { download } from '../files/download';
import { Loading } from '../shell/Waiting';
import { Causes } from './Causes';
import { EraseButton } from './EraseButton';
import { ImportProgress, type Notice } from './ImportProgress';
import { nameOf } from './names';
import { writeProgressFile, type Garden } from './progress-file';
import { ProgressTable } from './ProgressTable';
import { RenameButton } from './RenameButton';
import { csvRows } from './report-rows';
import { GUEST_ID, useGardens, type ReportedGarden } from './useGardens';
import './report.css';

const NOT_ERASED = {
  text: 'Nothing was erased: this browser’s storage is blocked or unreadable.',
  isProblem: true,
};

const UNREADABLE =
  'This child’s progress could not be read or stored: it is damaged, or from a newer version. What is stored has been left as it is.';

const UNSAVED =
  'This child’s progress could not be read or stored, so the latest words below are not saved. This browser’s storage is full or damaged. Save to a file before you close this page.';

const RISKS: Record<StorageRisk, string> = {
  idle: 'Safari, and any browser on an iPad or iPhone, can erase these gardens after seven days without a visit to this site. Save them to a file before a holiday.',
  frame:
    'This page is inside another site, where this browser keeps gardens only for a short time. Save them to a file, and open the file on this site in a tab of its own.',
};

function withAllStored(child: Garden): Garden {
  const id = child.id || undefined;
  return { ...child, cues: browserStore.cues(id), garden: browserStore.garden(id) };
}

const hasNothingToSave = ({ isStored, progress }: ReportedGarden): boolean =>
  !isStored && progress.words.length === 0;

function saveButtons(gardens: Garden[], who: string, labels: [csv: string, file: string]): ReactElement {
  const name = `${['spelling', ...(who.match(/[\p{L}\p{N}]+/gu) ?? [])].join('-')}-${today()}`;
  return (
    <>
      <button
        type="button"
        className="pill"
        onClick={() => download(`${name}.csv`, toCsv(csvRows(gardens, today())), 'text/csv')}
      >
        {labels[0]}
      </button>
      <button
        type="button"
        className="pill"
        onClick={() =>
          download(`${name}.json`, writeProgressFile(gardens.map(withAllStored)), 'application/json')
        }
      >
        {labels[1]}
      </button>
    </>
  );
}

/** For the adult: each child's words, and the ways to print, move and erase them. */
export function ReportScreen({ learners }: { learners: UseLearnersResult }): ReactElement {
  const [chosen, setChosen] = useState<string>();
  const [notice, setNotice] = useState<Notice>();
  const gardens = useGardens(learners, !!notice?.isBusy);
  const noticeBox = useRef<HTMLParagraphElement>(null);
  // The button that caused a notice has often gone with what it erased or added.
  useEffect(() => noticeBox.current?.focus(), [notice]);
  if (!gardens) return <Loading />;

  const shown = gardens.find(({ id }) => id === (chosen ?? learners.learner?.id)) ?? gardens[0];

  const risk = browserStore.risk();
  const saveable = gardens.filter((garden) => !hasNothingToSave(garden));
  const troubled = gardens.filter((garden) => !garden.isStored && garden !== shown);

  async function erase(garden: Garden): Promise<void> {
    if (garden.id === GUEST_ID) learners.choose();
    const isErased = garden.id === GUEST_ID || (await learners.erase(garden.id));
    setNotice(isErased ? { text: `${nameOf(garden)} was erased.` } : NOT_ERASED);
  }

  function eraseAll(): void {
    setNotice(
      browserStore.eraseChildren() ? { text: 'All progress on this device was erased.' } : NOT_ERASED,
    );
    learners.choose();
  }

  return (
    <section className="page report">
      <h2>Progress</h2>
      {learners.status === 'failed' && learners.learners.length === 0 && (
        <p role="alert">
          The gardens on this device cannot be shown: this browser’s storage is blocked, full or damaged. What
          is stored has been left as it is.
        </p>
      )}
      {!shown && learners.status !== 'failed' && (
        <p>Nobody has a garden here yet. A child starts one with “Keep my garden”, above any game.</p>
      )}
      {shown && risk && (
        <p className="report-box report-risk" role="note">
          {RISKS[risk]}
        </p>
      )}
      <div className="pills" role="group" aria-label="Children" translate="no">
        {gardens.map((garden) => (
          <button
            key={garden.id}
            type="button"
            className="pill"
            aria-pressed={garden === shown}
            onClick={() => setChosen(garden.id)}
          >
            <bdi>{nameOf(garden)}</bdi>
          </button>
        ))}
      </div>
      {shown && (
        <div key={shown.id}>
          {!shown.isStored && <p role="alert">{hasNothingToSave(shown) ? UNREADABLE : UNSAVED}</p>}
          <div className="pills">
            <button type="button" className="pill" onClick={() => print()}>
              Print
            </button>
            {!hasNothingToSave(shown) && saveButtons([shown], shown.name, ['Download CSV', 'Save to a file'])}
            {shown.id !== GUEST_ID && <RenameButton child={shown} learners={learners} />}
            <EraseButton
              label="Erase this child"
              question={`Erase ${nameOf(shown)} and all their words?`}
              onErase={() => erase(shown)}
            />
          </div>
          {!hasNothingToSave(shown) && (
            <>
              <ProgressTable name={nameOf(shown)} progress={shown.progress} day={today()} />
              <Causes progress={shown.progress} day={today()} />
            </>
          )}
        </div>
      )}
      <div className="report-device">
        <h3>This device</h3>
        <p>
          Progress stays in this browser, and is lost if its site data is cleared. To keep a copy or to move
          it, save it to a file here and open the file on the other device.
        </p>
        {troubled.length > 0 && (
          <p role="alert">
            Progress could not be read or stored for {troubled.map(nameOf).join(', ')}. A file of everyone
            holds only what is shown here.
          </p>
        )}
        {notice && (
          <p
            key={notice.text}
            ref={noticeBox}
            tabIndex={-1}
            className="report-box"
            role={notice.isProblem ? 'alert' : 'status'}
          >
            {notice.text}
          </p>
        )}
        <div className="pills">
          <ImportProgress learners={learners} onNotice={setNotice} onAdded={setChosen} />
          {saveable.length > 1 &&
            saveButtons(saveable, 'everyone', ['Download everyone’s CSV', 'Save everyone to a file'])}
          <EraseButton
            label="Erase all progress"
            question="Erase every child’s progress on this device?"
            onErase={eraseAll}
          />
        </div>
      </div>
    </section>
  );
}

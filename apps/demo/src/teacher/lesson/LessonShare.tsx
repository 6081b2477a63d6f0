import type { Lesson } from '@learn-em/core';
import { useMemo, useState, type ReactElement } from 'react';
import { ruleOf, testRowsOf, type Draft, type Row } from '../draft/draft';
import { labelsOf } from '../groups/groups';
import { CodeWays } from '../share/CodeWays';
import { FileWays } from '../share/FileWays';
import { LinkWarning } from '../share/LinkWarning';
import { isLocal, lengthWarning, QR_LIMIT } from '../share/reach';
import { ShareSettings } from '../share/ShareSettings';
import { NO_LINKS, useLinks, type Links } from '../share/useLinks';
import type { Settings } from '../share/useShareSettings';
import { Copy } from '../share/Way';
import { Unbroken } from '../Unbroken';
import { lessonsOf, type GroupLesson } from './lessons';
import { ruleWarning, summaryOf, warningsOf, wordsInBrief } from './summary';

type Showing = { onShowQr: (link: string) => void; onPreview: (lesson: Lesson) => void };

type Props = Showing & {
  draft: Draft;
  /** The group whose files and codes are offered, and the field that changes it. */
  group: string | undefined;
  picker: ReactElement;
  /** The fold that holds her defaults for every child. */
  defaults: ReactElement;
  hasTiers: boolean;
  settings: Settings;
};

function withoutClues(draft: Draft): Draft {
  const bare = (row: Row): Row => ({ ...row, clue: '', sentence: '', picture: undefined });
  return { ...draft, rows: draft.rows.map(bare), testRows: testRowsOf(draft).map(bare) };
}

/** A link for each group, with every other way folded beneath them. */
export function LessonShare(props: Props): ReactElement {
  const { draft, group, picker, defaults, hasTiers, settings, ...showing } = props;
  const { playerUrl, formUrl } = settings;
  const [isBare, setIsBare] = useState(false);
  const whole = useMemo(() => lessonsOf(draft, { formUrl }), [draft, formUrl]);
  const linked = useMemo(
    () => (isBare ? lessonsOf(withoutClues(draft), { formUrl }) : whole),
    [draft, formUrl, isBare, whole],
  );
  const links = useLinks(
    useMemo(() => linked.map(({ lesson }) => lesson), [linked]),
    playerUrl,
  );
  const warnings = useMemo(
    () =>
      linked.flatMap((each) =>
        warningsOf(each).map((text) => (each.group ? `${each.group}: ${text}` : text)),
      ),
    [linked],
  );
  const at = whole.findIndex((each) => each.group === group);
  const chosen = whole[at];
  const empty = labelsOf(draft).filter((label) => !whole.some((each) => each.group === label));
  const hasClues = draft.rows.some(({ clue, sentence }) => clue || sentence);
  const isLong = links.some(({ length }) => lengthWarning({ length }));
  const all = linked.map((each, index) => `${each.group}: ${links[index]?.link}`).join('\n\n');
  const title = linked[0]?.lesson.list.title;
  const summary = summaryOf(draft, linked);

  return (
    <>
      <p key={`${title} ${summary}`} className="maker-summary">
        {title && (
          <b dir="auto">
            <Unbroken text={title} />
          </b>
        )}
        {summary}
      </p>
      <ul className="maker-links" aria-label="Lesson links">
        {linked.map((each, index) => (
          <GroupLink
            key={each.group ?? ''}
            {...each}
            links={links[index] ?? NO_LINKS}
            hasOwnRule={!!each.lesson.list.rule && each.lesson.list.rule !== ruleOf(draft)}
            {...showing}
          />
        ))}
      </ul>
      {linked.length > 1 && (
        <div className="maker-row maker-all-links">
          <Copy name="all the links" text={links.every(({ link }) => link) ? all : ''} />
          <small className="maker-full">
            The names of the groups are for you. They are in no link, so give each group only its own.
          </small>
        </div>
      )}
      {empty.length > 0 && <p className="maker-note">{`No words, and so no link: ${empty.join(', ')}.`}</p>}
      {(isBare || (hasClues && isLong)) && (
        <label className="maker-tick">
          <input type="checkbox" checked={isBare} onChange={({ target }) => setIsBare(target.checked)} />
          Leave out clues and sentences, for a shorter link
        </label>
      )}
      {isLocal(playerUrl) && (
        <p className="maker-note">
          This site is running on your own computer, so its links will not open for pupils. Give them a file,
          or set the player’s address.
        </p>
      )}
      <div className="maker-folds">
        {warnings.length > 0 && (
          <details>
            <summary className="maker-caution">Some words need a sentence or a place in the sort</summary>
            {warnings.map((text) => (
              <p key={text} className="maker-note">
                {text}
              </p>
            ))}
          </details>
        )}
        {defaults}
        <details>
          <summary>Offline file, SCORM zip, iframe or script</summary>
          {picker}
          {chosen && (
            <ul key={group} className="maker-ways">
              <FileWays given={chosen.lesson} hasTiers={hasTiers} isFirst={false} />
              <CodeWays links={links[at] ?? NO_LINKS} />
            </ul>
          )}
        </details>
        <ShareSettings settings={settings} />
      </div>
    </>
  );
}

type LinkProps = GroupLesson & Showing & { links: Links; hasOwnRule: boolean };

function GroupLink({ group, lesson, links, hasOwnRule, onShowQr, onPreview }: LinkProps): ReactElement {
  const { link, length } = links;
  const words = wordsInBrief(lesson.list);
  const warning = ruleWarning({ lesson });
  const named = (text: string): string | undefined => group && `${text} for ${group}`;
  return (
    <li className="maker-row">
      <div key={words} className="maker-full">
        {group && <b dir="auto">{group}</b>}
        <small lang={lesson.list.language} dir="auto" translate="no">
          {words}
        </small>
      </div>
      <Copy name="link" group={group} text={link} isPrimary />
      <button
        type="button"
        className="pill"
        aria-label={named('Show QR code')}
        disabled={!link || length > QR_LIMIT}
        onClick={() => onShowQr(link)}
      >
        Show QR code
      </button>
      <button
        type="button"
        className="pill"
        aria-label={named('Preview as a pupil')}
        onClick={() => onPreview(lesson)}
      >
        Preview as a pupil
      </button>
      <LinkWarning links={links} />
      {warning ? (
        <p key={warning} className="maker-note maker-full">
          {warning}
        </p>
      ) : (
        hasOwnRule && (
          <small key={lesson.list.rule} className="maker-full">{`Their rule: ${lesson.list.rule}`}</small>
        )
      )}
    </li>
  );
}

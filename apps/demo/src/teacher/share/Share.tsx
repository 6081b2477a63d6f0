import type { Activity, GameOptions } from '@learn-em/core';
import { useMemo, useState, type ReactElement } from 'react';
import { optionsFor } from '../game/settings';
import { CodeWays } from './CodeWays';
import { FileWays } from './FileWays';
import { gameWarning } from './game-warning';
import { LinkWarning } from './LinkWarning';
import { isLocal, QR_DENSE, QR_LIMIT } from './reach';
import { ShareSettings } from './ShareSettings';
import { NO_LINKS, useLinks } from './useLinks';
import type { Settings } from './useShareSettings';
import { Copy, Way } from './Way';

type Props = {
  activity: Activity;
  hasTiers: boolean;
  /** The options that the teacher set herself. */
  chosen: GameOptions;
  settings: Settings;
  onShowQr: (link: string) => void;
  /** The fold that holds her defaults for every child. */
  defaults: ReactElement;
};

/** The options are worked out again, since words with no clues need saying aloud. */
function withoutClues(activity: Activity, chosen: GameOptions): Activity {
  const { game, list } = activity;
  const words = list.words.map(({ word, focus, group, translation }) => ({
    word,
    focus,
    group,
    translation,
  }));
  const bare = { ...list, words };
  return { ...activity, list: bare, options: optionsFor(game, chosen, bare) };
}

/** Every way to get the game to a class, the likeliest first. */
export function Share({ activity, chosen, hasTiers, settings, onShowQr, defaults }: Props): ReactElement {
  const { playerUrl, formUrl } = settings;
  const [isBare, setIsBare] = useState(false);
  const linked = useMemo(
    () => ({ ...(isBare ? withoutClues(activity, chosen) : activity), formUrl }),
    [activity, chosen, isBare, formUrl],
  );
  const [links = NO_LINKS] = useLinks(
    useMemo(() => [linked], [linked]),
    playerUrl,
  );
  const { link } = links;
  const isOnlyHere = isLocal(playerUrl);
  const unplayable = useMemo(() => gameWarning(linked), [linked]);
  const hasClues = activity.list.words.some(({ clue, sentence }) => clue || sentence);
  const files = <FileWays given={{ ...activity, formUrl }} hasTiers={hasTiers} isFirst={isOnlyHere} />;

  return (
    <>
      <div role="status">
        {unplayable && (
          <p key={unplayable} className="maker-problem">
            {unplayable}
          </p>
        )}
      </div>
      {isOnlyHere && (
        <p className="maker-note">
          This site is running on your own computer, so its links will not open for pupils. Give them the
          offline file or the SCORM zip, or set the player’s address below.
        </p>
      )}
      <ul className="maker-ways">
        {isOnlyHere && files}
        <Way title="Link" about="For Google Classroom, Teams or an email. The words travel inside the link.">
          <Copy name="link" text={link} isPrimary={!isOnlyHere} />
          {link && (
            <a href={link} target="_blank" rel="noreferrer">
              Open as a pupil
            </a>
          )}
          <LinkWarning links={links} />
          {(isBare || (hasClues && links.length > QR_DENSE)) && (
            <label className="maker-tick maker-full">
              <input type="checkbox" checked={isBare} onChange={({ target }) => setIsBare(target.checked)} />
              Leave out clues and sentences, for a shorter link
            </label>
          )}
        </Way>
        <Way
          title="QR code"
          about={
            link.length > QR_LIMIT
              ? 'This list is too long for a QR code.'
              : 'For the whiteboard. Pupils point a tablet’s camera at it.'
          }
        >
          <button
            type="button"
            className="pill"
            disabled={!link || link.length > QR_LIMIT}
            onClick={() => onShowQr(link)}
          >
            Show QR code
          </button>
        </Way>
        {!isOnlyHere && files}
        <CodeWays links={links} />
      </ul>
      {defaults}
      <ShareSettings settings={settings} />
    </>
  );
}

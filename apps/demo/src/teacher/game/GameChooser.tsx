import { gameCatalog, type Activity, type PupilSettings } from '@learn-em/core';
import { ActivityPlayer } from '@learn-em/react';
import { memo, useDeferredValue, type ReactElement } from 'react';
import { isLeftToGame } from '../defaults/defaults';
import type { Change } from '../draft/desk';
import { OptionField } from './OptionField';
import { offeredSettings, type Setting } from './settings';

type Props = { activity: Activity; defaults: PupilSettings | undefined; change: Change };

/** The game and its options, beside the game itself. */
export function GameChooser({ activity, defaults, change }: Props): ReactElement {
  const settings = offeredSettings(activity.game).filter(({ name }) => isLeftToGame(name, defaults));
  const minor = settings.filter(({ isMinor }) => isMinor);
  const control = (setting: Setting): ReactElement => (
    <OptionField
      key={setting.name}
      setting={setting}
      options={activity.options}
      onSet={(value) => change((old) => ({ ...old, options: { ...old.options, [setting.name]: value } }))}
    />
  );
  return (
    <div className="maker-game">
      <div role="radiogroup" aria-label="Game" className="maker-games">
        {gameCatalog.map(({ name, title, about }) => (
          <label key={name} data-chosen={name === activity.game || undefined}>
            <input
              type="radio"
              name="game"
              checked={name === activity.game}
              onChange={() => change((old) => ({ ...old, game: name }))}
            />
            <b>{title}</b>
            <small>{about}</small>
          </label>
        ))}
      </div>
      <div className="maker-options">
        {settings.filter(({ isMinor }) => !isMinor).map(control)}
        {minor.length > 0 && (
          <details>
            <summary>More options</summary>
            <div className="maker-options">{minor.map(control)}</div>
          </details>
        )}
      </div>
      <Preview activity={useDeferredValue(activity)} />
    </div>
  );
}

const Preview = memo(function Preview({ activity }: { activity: Activity }): ReactElement {
  return (
    <figure className="maker-preview">
      <ActivityPlayer key={JSON.stringify(activity.options)} activity={activity} />
      <figcaption>This is what pupils will see. Try it.</figcaption>
    </figure>
  );
});

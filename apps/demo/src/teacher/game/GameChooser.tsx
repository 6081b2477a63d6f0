import { gameCatalog, type Activity } from '@learn-em/core';
import { ActivityPlayer } from '@learn-em/react';
import { memo, useDeferredValue, type ReactElement } from 'react';
import type { Change } from '../draft/desk';
import { isTickBox, offeredSettings, type Setting } from './settings';

type Props = { activity: Activity; change: Change };

/** The game and its options, beside the game itself. */
export function GameChooser({ activity, change }: Props): ReactElement {
  const settings = offeredSettings(activity.game);
  const control = (setting: Setting): ReactElement => (
    <Control key={setting.name} setting={setting} activity={activity} change={change} />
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
        <details>
          <summary>More options</summary>
          <div className="maker-options">{settings.filter(({ isMinor }) => isMinor).map(control)}</div>
        </details>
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

function Control({ setting, activity, change }: Props & { setting: Setting }): ReactElement {
  const { name, label, values, valueLabels } = setting;
  const value = activity.options?.[name] ?? setting.default;
  const set = (next: unknown): void =>
    change((old) => ({ ...old, options: { ...old.options, [name]: next } }));
  if (isTickBox(setting)) {
    return (
      <label className="maker-tick">
        <input type="checkbox" checked={value === true} onChange={({ target }) => set(target.checked)} />
        {label}
      </label>
    );
  }
  return (
    <label className="maker-field">
      {label}
      <select value={String(value)} onChange={({ target }) => set(values[target.selectedIndex])}>
        {values.map((choice, index) => (
          <option key={String(choice)} value={String(choice)}>
            {valueLabels?.[index] ?? choice}
          </option>
        ))}
      </select>
    </label>
  );
}

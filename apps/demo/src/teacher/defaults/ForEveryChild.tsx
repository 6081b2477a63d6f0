import type { ReactElement } from 'react';
import type { Desk } from '../draft/desk';
import { CHOICES, usualValueOf, validDefaults, type SettingName } from './choices';
import { defaultsInForce } from './in-force';

const KINDS: readonly (readonly [title: string, names: readonly SettingName[]])[] = [
  ['Language and keys', ['interfaceLanguage', 'letterOrder', 'fewerKeys']],
  ['Listening', ['readAloud', 'speak', 'speechSpeed', 'sounds']],
  ['Looking', ['textSize', 'letterSpacing', 'theme', 'tint', 'wordChunks', 'lessMotion']],
];

/** The settings that every child starts with, from this list's links and files. */
export function ForEveryChild({ desk }: { desk: Desk }): ReactElement {
  const inForce = defaultsInForce(desk.state.draft);

  function set(name: SettingName, value: unknown): void {
    desk.change((old) => ({ ...old, settings: validDefaults({ ...old.settings, [name]: value }) }));
  }

  function field(name: SettingName): ReactElement {
    const { label, values } = CHOICES[name];
    const value = inForce[name] ?? usualValueOf(name);
    return usualValueOf(name) === false ? (
      <label key={name} className="maker-tick">
        <input
          type="checkbox"
          checked={value === true}
          onChange={({ target }) => set(name, target.checked)}
        />
        {label}
      </label>
    ) : (
      <label key={name} className="maker-field">
        {label}
        <select value={String(value)} onChange={({ target }) => set(name, values[target.selectedIndex]?.[0])}>
          {values.map(([each, text]) => (
            <option key={text} value={String(each)}>
              {text}
            </option>
          ))}
        </select>
      </label>
    );
  }

  return (
    <details className="maker-defaults">
      <summary>For every child: language, text, voice and sounds</summary>
      <p>
        Each child starts with these. She can change any of them for herself, and her own choice wins. After a
        change here, give out the new link.
      </p>
      <div>
        {KINDS.map(([title, names]) => (
          <fieldset key={title}>
            <legend>{title}</legend>
            {names.map(field)}
          </fieldset>
        ))}
      </div>
      <p>
        <small>
          Languages other than English are model-written, and no speaker has reviewed them. Your own words,
          sentences and rule are never translated.
        </small>
      </p>
    </details>
  );
}

import type { GameOptions } from '@learn-em/core';
import type { ReactElement } from 'react';
import { isTickBox, type Setting } from './settings';

type Props = { setting: Setting; options: GameOptions | undefined; onSet: (value: unknown) => void };

export function OptionField({ setting, options, onSet }: Props): ReactElement {
  const { name, label, values, valueLabels } = setting;
  const value = options?.[name] ?? setting.default;
  if (isTickBox(setting)) {
    return (
      <label className="maker-tick">
        <input type="checkbox" checked={value === true} onChange={({ target }) => onSet(target.checked)} />
        {label}
      </label>
    );
  }
  return (
    <label className="maker-field">
      {label}
      <select value={String(value)} onChange={({ target }) => onSet(values[target.selectedIndex])}>
        {values.map((choice, index) => (
          <option key={String(choice)} value={String(choice)}>
            {valueLabels?.[index] ?? choice}
          </option>
        ))}
      </select>
    </label>
  );
}

import type { ReactElement } from 'react';

type Props = {
  label: string;
  labels: readonly string[];
  group: string | undefined;
  onPick: (group: string) => void;
};

/** Which group a part of the page is about. A list with no groups has no need of it. */
export function GroupPicker({ label, labels, group, onPick }: Props): ReactElement | null {
  if (group === undefined) return null;
  return (
    <label className="maker-field maker-group-picker">
      {label}
      <select value={group} onChange={({ target }) => onPick(target.value)}>
        {labels.map((each) => (
          <option key={each} value={each}>
            {each}
          </option>
        ))}
      </select>
    </label>
  );
}

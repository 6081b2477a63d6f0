import type { ReactElement } from 'react';

type Props = { isChecked: boolean; onChange: (isChecked: boolean) => void };

/** For a class that took the test again on paper, perhaps having had help with it at home. */
export function CountPaper({ isChecked, onChange }: Props): ReactElement {
  return (
    <label className="maker-tick">
      <input type="checkbox" checked={isChecked} onChange={({ target }) => onChange(target.checked)} />
      Count the paper test in place of one taken on a device
    </label>
  );
}

import type { ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

type PillProps = { icon: IconName; label: string; isChosen: boolean; onChoose: () => void };

/** One of a row of choices, as a picture and a word. */
export function Pill({ icon, label, isChosen, onChoose }: PillProps): ReactElement {
  return (
    <button type="button" className="pill pictured" aria-pressed={isChosen} onClick={onChoose}>
      <Icon name={icon} />
      <span key={label}>{label}</span>
    </button>
  );
}

import type { ReactElement } from 'react';
import { Icon } from './Icon';
import { ARROW } from './icons';
import { Text } from './Text';

/** The `next` control that follows every round of every game. */
export function NextButton({ label, onClick }: { label: string; onClick: () => void }): ReactElement {
  return (
    <button type="button" className="le-button le-primary" data-part="next" onClick={() => onClick()}>
      <Text>{label}</Text>
      <Icon path={ARROW} />
    </button>
  );
}

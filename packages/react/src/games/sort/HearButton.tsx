import type { ReactElement } from 'react';
import { Icon } from '../../frame/Icon';
import { SPEECH_BUBBLE } from '../../frame/icons';

type HearButtonProps = { part: string; label: string; digit?: string; onClick: () => void };

/** Reads out the text that it stands beside. A bed's has the number by which the voice calls that bed. */
export function HearButton({ part, label, digit, onClick }: HearButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="le-button le-hear"
      data-part={part}
      aria-label={label}
      title={label}
      onClick={() => onClick()}
    >
      <Icon path={SPEECH_BUBBLE} />
      {digit && <span aria-hidden="true" data-digit={digit} />}
    </button>
  );
}

import type { ReactElement } from 'react';
import { SPEECH_BUBBLE } from '../../frame/icons';
import { PictureButton } from '../../frame/PictureButton';

type HearButtonProps = { part: string; label: string; digit?: string; onClick: () => void };

/** Reads out the text that it stands beside. A bed's has the number by which the voice calls that bed. */
export function HearButton({ part, label, digit, onClick }: HearButtonProps): ReactElement {
  return (
    <PictureButton className="le-hear" icon={SPEECH_BUBBLE} {...{ part, label }} onClick={() => onClick()}>
      {digit && <span aria-hidden="true" data-digit={digit} />}
    </PictureButton>
  );
}

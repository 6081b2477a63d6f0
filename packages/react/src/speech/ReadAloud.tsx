import { forwardRef } from 'react';
import { SPEECH_BUBBLE } from '../frame/icons';
import { PictureButton } from '../frame/PictureButton';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { GAME_DEFAULTS, type GameMessages } from '../messages/messages';
import { useMessages } from '../messages/useMessages';
import { useReadAloud, type ReadAloudOptions } from './useReadAloud';

type ReadAloudMessages = Pick<GameMessages, 'language' | 'readAloud'>;

export type ReadAloudProps = CommonProps<ReadAloudMessages, HTMLSpanElement> &
  Omit<ReadAloudOptions, 'messages' | 'settings'>;

/** A button that reads some text aloud. With no voice for it, or with `readAloud` not set, there is no button. */
export const ReadAloud: Published<ReadAloudProps, HTMLSpanElement> = /* @__PURE__ */ forwardRef<
  HTMLSpanElement,
  ReadAloudProps
>(function ReadAloud(props, ref) {
  const messages = useMessages<Required<ReadAloudMessages>>(GAME_DEFAULTS, props.messages);
  const { canRead, read } = useReadAloud({ ...props, messages });
  const root = useRoot(props, { className: 'le-part le-read-aloud' });
  return (
    <span ref={ref} {...root}>
      {canRead && (
        <PictureButton
          part="read-aloud"
          icon={SPEECH_BUBBLE}
          label={messages.readAloud}
          onClick={() => read()}
        />
      )}
    </span>
  );
});

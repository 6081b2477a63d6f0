import type { ReactElement } from 'react';
import { Icon } from '../frame/Icon';
import { SNAIL, SPEAKER } from '../frame/icons';
import type { SpeechMessages } from './messages';
import type { Speech } from './useSpeech';

/** Repeat and slower. With no voice there is nothing, so never a dead button. */
export function SpeakButtons({
  speech,
  messages,
}: {
  speech: Speech;
  messages: SpeechMessages;
}): ReactElement | null {
  if (!speech.canSpeak) return null;
  const button = (part: string, label: string, icon: string, slowly: boolean): ReactElement => (
    <button
      type="button"
      className="le-button"
      data-part={part}
      aria-label={label}
      title={label}
      onClick={() => speech.say(slowly)}
    >
      <Icon path={icon} />
    </button>
  );
  return (
    <>
      {button('speak', messages.sayWord, SPEAKER, false)}
      {button('speak-slowly', messages.saySlowly, SNAIL, true)}
    </>
  );
}

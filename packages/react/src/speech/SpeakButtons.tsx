import type { ReactElement } from 'react';
import { SNAIL, SPEAKER } from '../frame/icons';
import { PictureButton } from '../frame/PictureButton';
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
  return (
    <>
      <PictureButton part="speak" icon={SPEAKER} label={messages.sayWord} onClick={() => speech.say()} />
      <PictureButton
        part="speak-slowly"
        icon={SNAIL}
        label={messages.saySlowly}
        onClick={() => speech.say(true)}
      />
    </>
  );
}

/** Some text, and the voice that says it. */
export type Line = { text: string; voice: SpeechSynthesisVoice };

type Manner = {
  rate: number;
  /** Waits behind whatever began at this same moment, such as a new word and its instruction. */
  joins?: boolean;
  /** The voice cannot speak after all. */
  onFailure: (voice: SpeechSynthesisVoice) => void;
};

/** Errors that say nothing against the voice: we stopped it, or the browser wants a tap first. */
const HARMLESS = /^(interrupted|canceled|not-allowed)$/;

/** Whoever spoke last. The queue is shared with the host page, so nobody else may clear it on leaving. */
let speaker: object | undefined;
let hasJustBegun = false;

/** Says the lines in place of whatever was being said. Never wait on it. */
export function speak(who: object, lines: readonly Line[], { rate, joins, onFailure }: Manner): void {
  if (!(joins && hasJustBegun)) {
    speechSynthesis.cancel();
    speaker = who;
    hasJustBegun = true;
    setTimeout(() => (hasJustBegun = false));
  }
  for (const { text, voice } of lines) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = rate;
    utterance.onerror = ({ error }): void => {
      if (!HARMLESS.test(error)) onFailure(voice);
    };
    speechSynthesis.speak(utterance);
  }
}

/** Stops what `who` is saying, unless another has spoken since. */
export function hush(who: object): void {
  if (speaker !== who) return;
  speaker = undefined;
  window.speechSynthesis?.cancel();
}

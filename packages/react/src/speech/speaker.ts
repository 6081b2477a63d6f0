/** Some text, and the voice that says it. */
export type Line = { text: string; voice: SpeechSynthesisVoice };

type Manner = {
  rate: number;
  /** Waits behind whatever began at this same moment, such as a new word and its instruction. */
  joins?: boolean;
  /** Whether it is still worth saying, when the browser has made it wait for a tap. The default is that it is. */
  isCurrent?: () => boolean;
  /** The voice cannot speak after all. */
  onFailure: (voice: SpeechSynthesisVoice) => void;
};

type Saying = { who: object; lines: readonly Line[]; manner: Manner; isRefused?: boolean };

/** Errors that say nothing against the voice, since we stopped it. */
const HARMLESS = /^(interrupted|canceled)$/;

const GESTURES = ['click', 'keydown'];

/** Whoever spoke last. The queue is shared with the host page, so nobody else may clear it on leaving. */
let speaker: object | undefined;
let hasJustBegun = false;
/** What has been asked for since the queue was last cleared. */
let sayings: Saying[] = [];

/** Says what the browser refused before her first tap or key, unless that very tap has outdated it. */
function onGesture(): void {
  for (const name of GESTURES) removeEventListener(name, onGesture, true);
  setTimeout(() => {
    const owed = sayings.filter(({ isRefused, manner }) => isRefused && (manner.isCurrent?.() ?? true));
    for (const [at, { who, lines, manner }] of owed.entries())
      speak(who, lines, { ...manner, joins: at > 0 });
  });
}

/** Says the lines in place of whatever was being said. Never wait on it. */
export function speak(who: object, lines: readonly Line[], manner: Manner): void {
  const { rate, joins, onFailure } = manner;
  if (!(joins && hasJustBegun)) {
    speechSynthesis.cancel();
    speaker = who;
    sayings = [];
    hasJustBegun = true;
    setTimeout(() => (hasJustBegun = false));
  }
  const saying: Saying = { who, lines, manner };
  sayings.push(saying);
  for (const { text, voice } of lines) {
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    utterance.lang = voice.lang;
    utterance.rate = rate;
    utterance.onerror = ({ error }): void => {
      if (error === 'not-allowed') {
        saying.isRefused = true;
        for (const name of GESTURES) addEventListener(name, onGesture, true);
      } else if (!HARMLESS.test(error)) onFailure(voice);
    };
    speechSynthesis.speak(utterance);
  }
}

/** Stops what `who` is saying, unless another has spoken since. */
export function hush(who: object): void {
  sayings = sayings.filter((saying) => saying.who !== who);
  if (speaker !== who) return;
  speaker = undefined;
  window.speechSynthesis?.cancel();
}

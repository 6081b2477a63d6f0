import { baseLanguage } from '@learn-em/core/internal';

/**
 * The best voice for a language: of the same region if there is one, and never of another language. Only
 * voices on the device count, because the others send the words to a server.
 */
export function voiceFor(
  voices: readonly SpeechSynthesisVoice[],
  language: string,
): SpeechSynthesisVoice | undefined {
  const tag = (text: string): string => text.toLowerCase().replace('_', '-');
  const score = (voice: SpeechSynthesisVoice): number =>
    (tag(voice.lang) === tag(language) ? 2 : 0) + (voice.default ? 1 : 0);
  return voices
    .filter((voice) => voice.localService && baseLanguage(voice.lang) === baseLanguage(language))
    .sort((a, b) => score(b) - score(a))[0];
}

import { vi } from 'vitest';

export type Utterance = {
  text: string;
  lang: string;
  rate: number;
  onerror: (event: { error: string }) => void;
};

export const voice = (lang: string, localService = true): object => ({ lang, localService });

/** A synthesiser that never finishes speaking, as on iOS. Undo it with `vi.unstubAllGlobals`. */
export function fakeSpeech(voices: object[]): EventTarget & { queue: Utterance[] } {
  const synthesis = Object.assign(new EventTarget(), {
    queue: [] as Utterance[],
    getVoices: () => [...voices],
    speak: (utterance: Utterance): void => void synthesis.queue.push(utterance),
    cancel: (): void => void (synthesis.queue = []),
  });
  vi.stubGlobal('speechSynthesis', synthesis);
  vi.stubGlobal('SpeechSynthesisUtterance', function (this: Utterance, text: string): void {
    this.text = text;
  });
  return synthesis;
}

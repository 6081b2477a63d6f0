import { useEffect, useRef } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { useSettings } from '../provider/useSettings';
import { piecesOf, type Phrase } from './phrases';
import { hush, speak, type Line } from './speaker';
import { rateOf, useVoices } from './useVoices';

export type ReadAloudOptions = {
  /** What a tap reads out, in order. */
  phrases: readonly Phrase[];
  /** What is read as it comes, when `readAloud` is `always`. The default is `phrases`. */
  news?: readonly Phrase[];
  /** Changes when the same news should be read again. */
  newsId?: string | number;
  /** The language of the list. The default is that of the messages. */
  language?: string;
  /** The word in play. Where a message holds it, the list's voice says it. */
  word?: string;
  messages?: { language?: string };
  settings?: PupilSettings;
};

export type Reading = {
  /** Whether there is a voice for any of the phrases, and the settings allow it. */
  canRead: boolean;
  /** Reads the phrases, or others, in place of whatever was being said. */
  read: (others?: readonly Phrase[]) => void;
};

/** Reads a screen's text aloud: when asked, and as it comes if the child has chosen that. */
export function useReadAloud(options: ReadAloudOptions): Reading {
  const { phrases, news = phrases, newsId, word } = options;
  const settings = useSettings(options.settings);
  const { readAloud = 'never' } = settings;
  const { find, onFailure } = useVoices(readAloud !== 'never');
  const own = options.messages?.language ?? 'en';
  const who = useRef(null);

  /** A message that cannot be said in its own language is left out whole: a lone word from it would mislead. */
  function linesOf(phrase: Phrase): Line[] {
    const pieces = piecesOf(phrase, { own, list: options.language ?? own, word });
    if (pieces.some(({ language }) => language === own && !find(language))) return [];
    return pieces.flatMap(({ text, language }) => {
      const voice = find(language);
      return voice ? { text, voice } : [];
    });
  }

  function say(lines: readonly Line[], manner?: { joins: boolean; isCurrent: () => boolean }): void {
    if (lines.length > 0) speak(who, lines, { rate: rateOf(settings), onFailure, ...manner });
  }

  const newLines = readAloud === 'always' ? news.flatMap(linesOf) : [];
  const newText = newLines.map(({ text }) => text).join('\n');
  const sayNews = useRef<(isCurrent: () => boolean) => void>(undefined);
  useEffect(() => void (sayNews.current = (isCurrent) => say(newLines, { joins: true, isCurrent })));
  useEffect(() => {
    let isWanted = !!newText;
    // After the other effects of this render, one of which may be dictating a word.
    queueMicrotask(() => isWanted && sayNews.current?.(() => isWanted));
    return () => {
      isWanted = false;
    };
  }, [newText, newsId]);
  useEffect(() => () => hush(who), [readAloud]);

  return {
    canRead: readAloud !== 'never' && phrases.some((phrase) => linesOf(phrase).length > 0),
    read: (others = phrases) => say(others.flatMap(linesOf)),
  };
}

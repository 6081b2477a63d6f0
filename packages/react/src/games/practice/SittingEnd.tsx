import { useMemo, type ReactElement } from 'react';
import { wordStandings, type Progress, type WordEntry } from '@learn-em/core';
import { languageFor, sharedLanguage, wordKey } from '@learn-em/core/internal';
import { Text } from '../../frame/Text';
import { today } from '../../learners/today';
import type { PracticeMessages } from './messages';
import { WordGarden } from './WordGarden';

type SittingEndProps = {
  words: readonly WordEntry[];
  language: string | undefined;
  progress: Progress;
  heading: string;
  button: string;
  messages: PracticeMessages;
  onStart: () => void;
};

/** The plants of some words, and the way into another sitting. */
export function SittingEnd({
  words,
  language,
  progress,
  heading,
  button,
  messages,
  onStart,
}: SittingEndProps): ReactElement {
  const plants = useMemo(() => {
    const known = new Map(
      wordStandings(progress, today()).map((one) => [wordKey(one.language, one.word), one]),
    );
    const keys = words.map(({ word }) => wordKey(sharedLanguage(languageFor(word, language)), word));
    return [...new Set(keys)].flatMap((key) => known.get(key) ?? []);
  }, [words, language, progress]);
  return (
    <WordGarden words={plants} messages={messages}>
      <p className="le-card">
        <Text>{heading}</Text>
      </p>
      <button type="button" className="le-button le-primary" data-part="start" onClick={onStart}>
        <Text>{button}</Text>
      </button>
    </WordGarden>
  );
}

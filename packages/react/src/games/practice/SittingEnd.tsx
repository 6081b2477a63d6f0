import { useMemo, type ReactElement } from 'react';
import { wordStandings, type Progress, type WordEntry } from '@learn-em/core';
import { languageFor, sharedLanguage, wordKey } from '@learn-em/core/internal';
import { Button } from '../../frame/Button';
import { PENCIL } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { today } from '../../learners/today';
import { ReadAloud } from '../../speech/ReadAloud';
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
      <div className="le-row">
        <ReadAloud phrases={[heading, button]} news={[heading]} messages={messages} />
        <Button part="start" icon={PENCIL} isPrimary onClick={onStart}>
          {button}
        </Button>
      </div>
    </WordGarden>
  );
}

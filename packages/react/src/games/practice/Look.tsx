import type { ReactElement, ReactNode } from 'react';
import type { WordEntry } from '@learn-em/core';
import { Button } from '../../frame/Button';
import { CLOSED_EYE } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { Scene } from '../../garden/Scene';
import type { LetterOrder } from '../../picker/LetterPicker';
import { SpellingKeys } from '../../recall/SpellingKeys';
import { cueToRead, wholeClueToRead } from '../../speech/phrases';
import { ReadAloud } from '../../speech/ReadAloud';
import { Clue } from '../../word/Clue';
import { LookWord } from './LookWord';
import type { PracticeMessages } from './messages';

type LookProps = {
  entry: WordEntry;
  language: string;
  letterOrder?: LetterOrder;
  messages: PracticeMessages;
  figure: ReactNode;
  children: ReactNode;
  isDictated: boolean;
  /** This is the first word that she is shown, so the voice names the button unasked. */
  isFirst: boolean;
  onCover: () => void;
};

/** Look, say, cover. The keys are drawn but off, so that nothing moves when it is time to write. */
export function Look({
  entry,
  language,
  letterOrder,
  messages,
  figure,
  children,
  isDictated,
  isFirst,
  onCover,
}: LookProps): ReactElement {
  const cue = isDictated ? cueToRead(entry, language, messages, true) : [wholeClueToRead(entry, language)];
  return (
    <div className="le-recall" data-part="look">
      <Scene className="le-flower">
        {figure}
        <div className="le-clue-space">
          <ReadAloud
            phrases={[...cue, messages.lookAndSay, messages.coverGuide]}
            news={[...cue, messages.lookAndSay, isFirst && messages.coverGuide]}
            newsId={entry.word}
            {...{ language, messages }}
          />
          <Clue entry={entry} language={language} messages={messages} revealed />
        </div>
        <LookWord entry={entry} language={language} messages={messages} />
        <p className="le-card le-says">
          <Text>{messages.lookAndSay}</Text>
        </p>
        <div className="le-row le-actions">
          {children}
          <Button part="cover" icon={CLOSED_EYE} isPrimary onClick={onCover}>
            {messages.coverWord}
          </Button>
        </div>
      </Scene>
      <SpellingKeys word={entry.word} {...{ language, letterOrder, messages }} disabled onKey={() => {}} />
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { alphabetOf } from '@learn-em/core/internal';
import { Scene } from '../garden/Scene';
import type { RecallMessages } from './messages';
import { SpellingKeys } from './SpellingKeys';

type WaitingProps = { figure: ReactNode; language?: string; messages: RecallMessages };

/** The writing screen with no word, so that nothing moves when the words arrive. */
export function Waiting({ figure, language = 'en', messages }: WaitingProps): ReactElement {
  const word = alphabetOf(language)?.letters[0] ?? 'a';
  return (
    <div className="le-recall">
      <Scene className="le-flower">
        {figure}
        <div className="le-clue-space" />
        <div className="le-word" />
        <p role="status" className="le-card le-says">
          {messages.loading}
        </p>
        <div className="le-actions" />
      </Scene>
      <SpellingKeys {...{ word, language, messages }} hasEveryKey disabled onKey={() => {}} />
    </div>
  );
}

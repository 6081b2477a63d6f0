import { useMemo, type ReactElement } from 'react';
import { splitFocus, type WordList } from '@learn-em/core';
import { Icon } from '../../frame/Icon';
import { SPEAKER } from '../../frame/icons';
import { useSpeech } from '../../speech/useSpeech';
import type { HomeMessages } from '../messages';
import { examplesOf } from './examples';

type RuleProps = { list: WordList; messages: HomeMessages };

/** The week's rule and a few words that follow it, read aloud at a tap where there is a voice. */
export function Rule({ list, messages }: RuleProps): ReactElement {
  const examples = useMemo(() => examplesOf(list), [list]);
  const spoken = [list.rule, examples.map(({ word }) => word).join(', ')].filter(Boolean).join('\n');
  const speech = useSpeech({ word: spoken }, list.language, !!spoken);
  const language = { lang: list.language || undefined, dir: 'auto' };
  return (
    <div className="le-card le-lesson-rule" data-part="rule">
      <h2 dir="auto">{list.title?.trim() || messages.activityTitle}</h2>
      {speech.canSpeak && (
        <button
          type="button"
          className="le-button"
          data-part="speak"
          aria-label={messages.lessonHearRule}
          title={messages.lessonHearRule}
          onClick={() => speech.say()}
        >
          <Icon path={SPEAKER} />
        </button>
      )}
      {list.rule ? <p {...language}>{list.rule}</p> : <p>{messages.lessonWords}</p>}
      <p {...language} className="le-row le-examples" translate="no">
        {examples.map((entry) => (
          <bdi key={entry.word} data-part="example">
            {entry.emoji && <span aria-hidden="true">{entry.emoji} </span>}
            {splitFocus(entry)?.map(({ text, isFocus }, at) =>
              isFocus ? <mark key={at}>{text}</mark> : text,
            ) ?? entry.word}
          </bdi>
        ))}
      </p>
    </div>
  );
}

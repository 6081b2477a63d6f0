import { useMemo, useState, type ReactElement } from 'react';
import { splitFocus, type WordEntry, type WordList } from '@learn-em/core';
import { Icon } from '../../frame/Icon';
import { SPEECH_BUBBLE } from '../../frame/icons';
import { PictureButton } from '../../frame/PictureButton';
import { Unbroken } from '../../frame/Unbroken';
import { useSettings } from '../../provider/useSettings';
import { ruleToRead } from '../../speech/rule-to-read';
import { useReadAloud } from '../../speech/useReadAloud';
import type { HomeMessages } from '../messages';
import { examplesOf } from './examples';

/** About four lines of large text on a phone. */
const SHORT_RULE = 70;

type RuleProps = {
  list: WordList;
  /** She has not begun the week. After that, the rule is read only when she asks. */
  isNews: boolean;
  messages: HomeMessages;
};

function Example({ entry }: { entry: WordEntry }): ReactElement {
  return (
    <bdi data-part="example">
      {entry.emoji && <span aria-hidden="true">{entry.emoji} </span>}
      {splitFocus(entry)?.map(({ text, isFocus }, at) => (isFocus ? <mark key={at}>{text}</mark> : text)) ??
        entry.word}
    </bdi>
  );
}

/** The week's rule and a few words that follow it. Where there is a voice, a tap reads the whole or one word. */
export function Rule({ list, isNews, messages }: RuleProps): ReactElement {
  const { language, rule } = list;
  const examples = useMemo(() => examplesOf(list), [list]);
  const title = list.title?.trim();
  const text = [rule && ruleToRead(rule, language), examples.map(({ word }) => word).join(', ')]
    .filter(Boolean)
    .join('\n');
  const phrases = [!rule && messages.lessonWords, { text, language }];
  const news = isNews ? [title && { text: ruleToRead(title, language), language }, ...phrases] : [];
  const { readAloud = 'on-tap', textSize = 'usual' } = useSettings();
  const [isOpen, setOpen] = useState(false);
  const folds = textSize !== 'usual' && !!rule && rule.length > SHORT_RULE;
  const voice = { language, messages, settings: { readAloud } };
  const { canRead, read } = useReadAloud({ ...voice, phrases, news });
  const saysWords = useReadAloud({ ...voice, phrases: [{ text, language }], news: [] }).canRead;
  const asListed = { lang: language || undefined, dir: 'auto' };
  return (
    <div className="le-card le-lesson-rule" data-part="rule" data-folded={folds ? !isOpen : undefined}>
      {canRead && (
        <PictureButton
          className="le-primary"
          part="speak"
          icon={SPEECH_BUBBLE}
          label={messages.lessonHearRule}
          onClick={() => read()}
        />
      )}
      {title ? (
        <h2 {...asListed}>
          <Unbroken>{title}</Unbroken>
        </h2>
      ) : (
        <h2>{messages.activityTitle}</h2>
      )}
      {rule ? (
        <p {...asListed}>
          <Unbroken>{rule}</Unbroken>
        </p>
      ) : (
        <p>{messages.lessonWords}</p>
      )}
      <p {...asListed} className="le-row le-examples" translate="no">
        {examples.map((entry) =>
          saysWords ? (
            <button
              key={entry.word}
              type="button"
              className="le-button"
              data-part="hear-example"
              onClick={() => read([{ text: entry.word, language }])}
            >
              <Example entry={entry} />
            </button>
          ) : (
            <Example key={entry.word} entry={entry} />
          ),
        )}
      </p>
      {folds && (
        <button
          type="button"
          className="le-button le-open-rule"
          data-part="open-rule"
          aria-label={messages.lessonOpenRule}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Icon path={isOpen ? 'M5 15l7-7 7 7' : 'M5 9l7 7 7-7'} />
        </button>
      )}
    </div>
  );
}

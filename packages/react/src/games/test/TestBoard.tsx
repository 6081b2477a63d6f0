import { useEffect, useRef, useState, type ReactElement } from 'react';
import { cueOf, languageFor, markAnswer } from '@learn-em/core/internal';
import type { BoardProps } from '../../board/board-game';
import { Character } from '../../board/Character';
import { focusWithin, holdsFocus } from '../../frame/focus';
import { Icon } from '../../frame/Icon';
import { ARROW, QUESTION_MARK } from '../../frame/icons';
import { Text } from '../../frame/Text';
import type { LetterOrder } from '../../picker/LetterPicker';
import { Writing } from '../../recall/Writing';
import { useSounds } from '../../sounds/useSounds';
import { cueToRead } from '../../speech/phrases';
import { ReadAloud } from '../../speech/ReadAloud';
import { SpeakButtons } from '../../speech/SpeakButtons';
import { useIsAwaitingVoices } from '../../speech/useIsAwaitingVoices';
import { useIsFirst } from '../../speech/useIsFirst';
import { useSpeech } from '../../speech/useSpeech';
import { Clue, describeClue, hasClue } from '../../word/Clue';
import type { TestMessages } from './messages';
import { Owl } from './Owl';
import { useDraft } from './useDraft';
import { useSecondTap } from './useSecondTap';

/** How a test is taken. */
export type TestOptions = {
  /** Says the word, its sentence and the word, where the device has a voice for its language. The default is true. */
  speak?: boolean;
  /** Accepts a word without its capitals. */
  ignoreCase?: boolean;
  /** The order of the on-screen keys. The default is `alphabetical`. */
  letterOrder?: LetterOrder;
};

/** Asks for one word, and takes one answer. Nothing that it draws depends on how any answer went. */
export function TestBoard({
  list,
  entry,
  messages,
  speak = true,
  ignoreCase,
  ...props
}: BoardProps<TestMessages> & TestOptions): ReactElement {
  const root = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const number = list.words.indexOf(entry) + 1;
  const language = languageFor(entry.word, list.language);
  const cue = cueOf(entry);
  const [empty, setEmpty] = useState({ number: 0, checks: 0 });

  // The end needs them, and by then the connection may have gone.
  useSounds();

  const speech = useSpeech(entry, language, speak);
  const { dictate, canSpeak } = speech;
  const isSilent = !useIsAwaitingVoices(speak) && !canSpeak;
  const isFirst = useIsFirst(number);
  // A game in a frame or in a page has no focus at first, and must not speak until the child comes to it.
  const [hasBegun, setBegun] = useState(false);
  // Focus arrives, and a browser lists its voices again, while the word is being said. Neither may restart it.
  const said = useRef<string>(undefined);
  useEffect(() => {
    if (!canSpeak) said.current = undefined;
    else if (said.current !== entry.word && (hasBegun || holdsFocus(root.current))) {
      said.current = entry.word;
      dictate();
    }
  }, [dictate, canSpeak, hasBegun, entry.word]);

  const secondTap = useSecondTap();
  const draft = useDraft(entry.word, props.saved, props.onSave);
  const [resumedText] = useState(draft.saved);

  function answer(mayBeEmpty: boolean): void {
    const input = field.current as HTMLInputElement;
    const result = markAnswer(entry, input.value, { language, ignoreCase });
    if (!result.typed && secondTap.isNow()) return focusWithin(input);
    if (!result.typed && !mayBeEmpty) return setEmpty({ number, checks: empty.checks + 1 });
    input.value = '';
    draft.drop();
    secondTap.expect();
    props.onRoundEnd(result);
  }

  const count = list.words.length;
  const askSilently = hasClue(cue) ? messages.testMayListen(number, count) : messages.testListen(number);
  const asking = isSilent ? askSilently : messages.testAsk(number, count);
  const says = empty.number === number ? messages.testEmpty : asking;
  const step = `${number} ${empty.checks}`;
  const told = cueToRead(canSpeak ? { ...entry, clue: cue.clue } : cue, language, messages, canSpeak);
  const phrases = [...told, says, messages.testNextGuide];
  // She needs the number only to follow a teacher who reads the words.
  const briefly = [...told, isSilent && messages.testNumber(number), messages.writeWord];
  return (
    <div
      ref={root}
      className="le-test"
      onFocus={() => setBegun(true)}
      onClickCapture={secondTap.onClickCapture}
    >
      <Writing
        {...{ language, messages, field }}
        entry={cue}
        words={list.words}
        defaultText={resumedText}
        onTextChange={draft.onTextChange}
        letterOrder={props.letterOrder}
        autoFocus={props.autoFocus}
        figure={
          <Character figure={props.figure} petals={number - 1} maxPetals={list.words.length}>
            <Owl number={number} />
          </Character>
        }
        step={step}
        cue={
          <>
            <ReadAloud
              {...{ phrases, language, messages }}
              news={says !== asking ? [says] : isFirst ? phrases : briefly}
              newsId={step}
            />
            {!hasClue(cue) && (
              <p className="le-card le-test-number" data-part="number">
                <Text>{messages.testNumber(number)}</Text>
              </p>
            )}
            <Clue entry={cue} language={language} messages={messages} />
          </>
        }
        says={
          <>
            {!hasBegun && <span className="le-unfocused">{messages.tapToPlay}</span>}
            <span key={says} className={hasBegun ? undefined : 'le-focused'}>
              {says}
            </span>
            {/* Focus stays in the field, so its new name would not be read out. */}
            <span className="le-unseen">
              {' '}
              {empty.number === number ? asking : <bdi lang={language}>{describeClue(cue, messages)}</bdi>}
            </span>
          </>
        }
        checkLabel={(number === list.words.length && messages.activityFinish) || messages.testNext}
        checkIcon={ARROW}
        onCheck={() => answer(false)}
      >
        <SpeakButtons speech={speech} messages={messages} />
        {/* Whatever is written counts, so that a slip of the finger cannot lose an answer. */}
        <button
          type="button"
          className="le-button"
          data-part="skip"
          aria-disabled={secondTap.isExpected || undefined}
          onClick={() => answer(true)}
        >
          <Icon path={QUESTION_MARK} />
          <Text>{messages.testSkip}</Text>
        </button>
      </Writing>
    </div>
  );
}

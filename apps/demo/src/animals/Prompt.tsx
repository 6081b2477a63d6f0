import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { Hear } from '../shell/Hear';
import { Icon } from '../shell/Icon';
import { useSiteText } from '../text/useSiteText';
import { isAnswer, type AnswerName } from './answers';
import { TERMINAL } from './terminal';

type Answer = { name: AnswerName; onChoose: () => void };

type PromptProps = {
  question: string;
  /** What is said if she types something else. */
  wanted: string;
  answers: Answer[];
  /** A heading that is announced with the question. */
  banner?: string;
};

/** A question that is answered by typing, as at a terminal, or by pressing an answer. */
export function Prompt({ question, wanted, answers, banner }: PromptProps): ReactElement {
  const text = useSiteText();
  const [typed, setTyped] = useState('');
  const [misses, setMisses] = useState(0);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const buttons = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // On a tablet the field would bring up the keyboard, over the buttons.
    const isTouch = matchMedia('(pointer: coarse)').matches;
    (isTouch ? buttons.current?.querySelector('button') : field.current)?.focus();
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    const answer = answers.find(({ name }) => isAnswer(typed, name, text));
    setTyped('');
    if (answer) answer.onChoose();
    else setMisses(misses + 1);
  }

  return (
    <form className="prompt" onSubmit={submit}>
      {banner && <h2 id={`${id}-banner`}>{banner}</h2>}
      <label htmlFor={id}>{question}</label>
      <input
        ref={field}
        id={id}
        aria-describedby={banner && `${id}-banner`}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      />
      <Hear
        phrases={[banner ?? [], question, misses > 0 ? wanted : []].flat()}
        news={misses > 0 ? [wanted] : undefined}
        newsId={misses}
        settings={TERMINAL}
      />
      <div ref={buttons} translate="no">
        {answers.map(({ name, onChoose }) => (
          <button key={name} type="button" onClick={onChoose}>
            <Icon name={name} />
            {text.animalsAnswers[name]}
          </button>
        ))}
      </div>
      <p role="alert">{misses > 0 && <span key={misses}>{wanted}</span>}</p>
    </form>
  );
}

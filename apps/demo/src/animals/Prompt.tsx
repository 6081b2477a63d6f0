import { useEffect, useId, useRef, useState, type FormEvent, type ReactElement } from 'react';

export type Answer = { label: string; also?: string; onChoose: () => void };

type PromptProps = { question: string; wanted: string; answers: Answer[]; describedBy?: string };

/** A question that is answered by typing, as at a terminal, or by pressing an answer. */
export function Prompt({ question, wanted, answers, describedBy }: PromptProps): ReactElement {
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
    const text = typed.trim().toLowerCase();
    const answer = answers.find(({ label, also }) => text === label || text === also);
    setTyped('');
    if (answer) answer.onChoose();
    else setMisses(misses + 1);
  }

  return (
    <form className="prompt" onSubmit={submit}>
      <label htmlFor={id}>{question}</label>
      <input
        ref={field}
        id={id}
        aria-describedby={describedBy}
        autoComplete="off"
        autoCorrect="off"
        autoCapitalize="none"
        spellCheck={false}
        value={typed}
        onChange={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      />
      <div ref={buttons} translate="no">
        {answers.map(({ label, onChoose }) => (
          <button key={label} type="button" onClick={onChoose}>
            {label}
          </button>
        ))}
      </div>
      <p role="alert">{misses > 0 && <span key={misses}>{wanted}</span>}</p>
    </form>
  );
}

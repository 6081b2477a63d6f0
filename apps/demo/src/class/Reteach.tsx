import { encodeLesson, LearnEmError, type Lesson } from '@learn-em/core';
import { playerLink } from '@learn-em/embed/export';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { savedFormUrl, savedPlayerUrl } from '../teacher/share/settings';
import { Status } from '../teacher/Status';

export type Retaught = { lesson: Lesson; pupils: readonly string[] };

export function Reteach({ lesson, pupils, onClose }: Retaught & { onClose: () => void }): ReactElement {
  const [made, setMade] = useState<{ link: string; code: string }>();
  const [said, setSaid] = useState('');
  const heading = useRef<HTMLHeadingElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    heading.current?.focus();
    const formUrl = savedFormUrl();
    const whole = { ...lesson, ...(formUrl && { formUrl }) };
    Promise.all([playerLink(whole, savedPlayerUrl()), encodeLesson(whole)]).then(
      ([link, code]) => setMade({ link, code }),
      (error: unknown) =>
        setSaid(error instanceof LearnEmError ? error.message : 'The link could not be made.'),
    );
  }, [lesson]);

  async function copy(link: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setSaid('Copied.');
    } catch {
      field.current?.select();
      setSaid('The link is selected. Copy it with Ctrl+C or ⌘C.');
    }
  }

  return (
    <section className="page class-stack class-reteach" aria-labelledby="class-reteach">
      <h3 id="class-reteach" ref={heading} tabIndex={-1} dir="auto">
        {lesson.list.title}
      </h3>
      <p>
        <b>For: </b>
        <span translate="no">{pupils.join(', ')}</span>
      </p>
      <p>
        <b>Words: </b>
        <span translate="no" lang={lesson.list.language}>
          {lesson.list.words.map(({ word }) => word).join(', ')}
        </span>
      </p>
      {made && (
        <label className="maker-field">
          The lesson’s link, which holds no names
          <input ref={field} readOnly value={made.link} onFocus={({ target }) => target.select()} />
        </label>
      )}
      <div className="maker-row">
        {made && (
          <button type="button" className="pill primary" onClick={() => void copy(made.link)}>
            Copy link
          </button>
        )}
        {made && (
          <a className="pill" href={`#/teachers/lesson/${made.code}`}>
            Change or print it
          </a>
        )}
        <button type="button" className="maker-quiet" onClick={onClose}>
          Close
        </button>
        <Status text={said} />
      </div>
    </section>
  );
}

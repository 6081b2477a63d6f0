import { readFormUrl } from '@learn-em/core';
import { useRef, useState, type FormEvent, type ReactElement } from 'react';
import { Status } from '../Status';
import { ownPlayer } from './reach';
import type { Settings } from './useShareSettings';

type Props = { settings: Settings };

export function ShareSettings({ settings }: Props): ReactElement {
  return (
    <>
      <SchoolForm settings={settings} />
      <details>
        <summary>The player’s address</summary>
        <label className="maker-field">
          Where play.html is hosted. Leave it empty to use this site’s own.
          <input
            type="url"
            value={settings.address}
            placeholder={ownPlayer()}
            onChange={({ target }) => settings.setAddress(target.value)}
          />
        </label>
      </details>
    </>
  );
}

function SchoolForm({ settings: { formUrl, setFormUrl } }: Props): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string>();
  const [outcome, setOutcome] = useState({ news: '', problem: '' });

  function keep(event: FormEvent): void {
    event.preventDefault();
    const form = readFormUrl(typed ?? formUrl ?? '');
    if (!form.ok) return setOutcome({ news: '', problem: form.error.message });
    setTyped(undefined);
    setOutcome({
      news: `Hand in now leads to your form at ${form.host}. Copy your links again.`,
      problem: setFormUrl(form.url) ? '' : 'This browser could not save the form. Paste it again next time.',
    });
  }

  function remove(): void {
    // It stays in the field, so that a slip can be undone.
    setTyped(formUrl);
    setFormUrl(undefined);
    setOutcome({ news: 'New links have no form. Those that you gave out still lead to it.', problem: '' });
    field.current?.focus();
  }

  return (
    <details>
      <summary>
        <span key={formUrl}>{`Collect work with your school’s form${formUrl ? ' (in use)' : ''}`}</span>
      </summary>
      <ol className="maker-how">
        <li>In Google Forms or Microsoft Forms, make a form with one question that takes a long answer.</li>
        <li>
          In its ⋮ or … menu, choose to pre-fill it. Type <b>CODE</b> as that answer, and <b>NAME</b> if
          another question asks for a name.
        </li>
        <li>Paste the link that it gives you here. It goes into every lesson and game that you share.</li>
      </ol>
      <form className="maker-row" noValidate onSubmit={keep}>
        <label className="maker-field maker-grow">
          The form’s pre-filled link
          <input
            ref={field}
            type="url"
            value={typed ?? formUrl ?? ''}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <button className="pill">Use this form</button>
        {formUrl && (
          <button type="button" className="pill" onClick={remove}>
            Remove the form
          </button>
        )}
      </form>
      <Status text={outcome.news} />
      <div role="alert">
        {outcome.problem && (
          <p key={outcome.problem} className="maker-problem">
            {outcome.problem}
          </p>
        )}
      </div>
    </details>
  );
}

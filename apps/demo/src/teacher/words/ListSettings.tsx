import { useMemo, type ReactElement } from 'react';
import { languageOf, pupilsTitleOf, ruleOf, titleOf, type Draft } from '../draft/draft';
import type { Desk } from '../draft/desk';
import { chooseReading } from '../draft/reading';
import { languageChoices } from './languages';

/** The list's name, language and rule, and the choices that make the reader try again. */
export function ListSettings({ desk }: { desk: Desk }): ReactElement {
  const { draft } = desk.state;
  const { change } = desk;
  const { columns, sheets } = draft.found;
  const language = languageOf(draft);
  const languages = useMemo(() => languageChoices(language), [language]);
  const canRead = draft.file !== undefined || draft.text.trim() !== '';
  const split = draft.warnings.find(({ code }) => code === 'split-at-spaces' || code === 'kept-as-phrases');
  const spaces = draft.choices.spaces ?? (split && (split.code === 'split-at-spaces' ? 'split' : 'keep'));

  const seen = pupilsTitleOf(draft);

  function choose(choices: Draft['choices']): void {
    void chooseReading(desk, choices);
  }

  return (
    <div className="maker-settings">
      <label className="maker-field">
        Name of the list
        <input
          value={titleOf(draft)}
          maxLength={80}
          dir="auto"
          onChange={({ target: { value } }) => change((old) => ({ ...old, title: value }))}
        />
      </label>
      <label className="maker-field">
        Language of the words
        <select
          value={language}
          onChange={({ target: { value } }) =>
            change((old) => ({ ...old, language: value, isStale: canRead }), 'choosing')
          }
        >
          {languages.map(({ tag, name }) => (
            <option key={tag} value={tag}>
              {name}
            </option>
          ))}
        </select>
      </label>
      {canRead && sheets && (
        <label className="maker-field">
          Sheet
          <select
            value={sheets.chosen}
            onChange={({ target }) => choose({ sheet: target.value, column: undefined, sections: undefined })}
          >
            {sheets.names.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
      {canRead && columns && (
        <label className="maker-field">
          Column of words
          <select
            value={columns.chosen}
            onChange={({ target: { value } }) =>
              choose({ column: value === '*' ? value : Number(value), sections: undefined })
            }
          >
            {columns.names.map(
              (name, index) => name && <option key={index} value={index}>{`${index + 1}: ${name}`}</option>,
            )}
            <option value="*">All the columns</option>
          </select>
        </label>
      )}
      {canRead && spaces && (
        <label className="maker-field">
          Spaces on a line
          <select
            value={spaces}
            onChange={({ target }) => choose({ spaces: target.value === 'split' ? 'split' : 'keep' })}
          >
            <option value="split">Separate the words</option>
            <option value="keep">Belong to a phrase</option>
          </select>
        </label>
      )}
      <label className="maker-field maker-rule">
        Spelling rule (optional)
        <input
          value={ruleOf(draft)}
          maxLength={300}
          dir="auto"
          onChange={({ target: { value } }) => change((old) => ({ ...old, rule: value }))}
        />
      </label>
      {seen !== titleOf(draft) && (
        <small key={seen} className="maker-rule">
          {`A group’s name is kept from pupils, so they see ${seen ? `the title “${seen}”` : 'no title'}.`}
        </small>
      )}
      {draft.rule === undefined && draft.groups?.some(({ rule }) => rule && rule !== ruleOf(draft)) && (
        <small className="maker-rule">
          Each group has the rule in its own section. One typed here is for them all.
        </small>
      )}
    </div>
  );
}

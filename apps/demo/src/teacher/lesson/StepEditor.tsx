import { gameCatalog, type GameName, type WordList } from '@learn-em/core';
import { useId, useState, type ReactElement } from 'react';
import { flushSync } from 'react-dom';
import { isLeftToGame } from '../defaults/defaults';
import type { Desk } from '../draft/desk';
import type { Step } from '../draft/draft';
import { OptionField } from '../game/OptionField';
import { offeredSettings } from '../game/settings';
import { Status } from '../Status';
import {
  canPlay,
  MAX_STEPS,
  optionsOfStep,
  stepsOf,
  titleOfGame,
  withStepAdded,
  withStepMoved,
} from './steps';

const NOTHING_TO_SORT =
  'Left out for now: there is nothing to sort. In the table, put the words in two or more groups, or choose each word’s focus.';

/** A lesson's games in order, to add to, remove, move and set up. */
export function StepEditor({ desk, list }: { desk: Desk; list: WordList }): ReactElement {
  const { draft } = desk.state;
  const steps = stepsOf(draft);
  const listId = useId();
  const [opened, setOpened] = useState<number>();
  const [adding, setAdding] = useState<GameName>('practice');
  const [news, setNews] = useState('');

  /** Rows are keyed by their place, so the focus is sent after the step, to its button of the same name. */
  function rearrange(next: Step[] | undefined, text: string, focus?: { at: number; button: string }): void {
    flushSync(() => {
      desk.change((old) => ({ ...old, steps: next }));
      setOpened(undefined);
      setNews(text);
    });
    if (!focus) return;
    const item = document.getElementById(listId)?.children[focus.at];
    const find = (name: string): HTMLElement | null | undefined =>
      item?.querySelector(`[name=${name}]:enabled`);
    (find(focus.button) ?? find('options'))?.focus();
  }

  function move(from: number, to: number, name: string): void {
    const button = to < from ? 'up' : 'down';
    rearrange(withStepMoved(steps, from, to), `${name} is now step ${to + 1}.`, { at: to, button });
  }

  function remove(at: number, name: string): void {
    const next = steps.filter((_, index) => index !== at);
    rearrange(next, `Removed ${name}.`, { at: Math.min(at, next.length - 1), button: 'remove' });
  }

  function setOption(at: number, name: string, value: unknown): void {
    const edit = (step: Step, index: number): Step =>
      index === at ? { ...step, options: { ...step.options, [name]: value } } : step;
    desk.change((old) => ({ ...old, steps: stepsOf(old).map(edit) }));
  }

  return (
    <>
      <ol id={listId} className="maker-steps" aria-label="Steps">
        {steps.map((step, at) => {
          const name = titleOfGame(step.game);
          const about = canPlay(step, list)
            ? gameCatalog.find((game) => game.name === step.game)?.about
            : NOTHING_TO_SORT;
          const offered = offeredSettings(step.game).filter((each) =>
            isLeftToGame(each.name, draft.settings),
          );
          const quiet = (button: string, text: string, isOff: boolean, act: () => void): ReactElement => (
            <button
              type="button"
              name={button}
              className="maker-quiet"
              aria-label={`${text}: step ${at + 1}, ${name}`}
              aria-expanded={button === 'options' ? opened === at : undefined}
              disabled={isOff}
              onClick={act}
            >
              {text}
            </button>
          );
          return (
            <li key={at} className="maker-row">
              <span key={`${name} ${about}`} className="maker-grow">
                <b>{`${at + 1}. ${name}`}</b> <small>{about}</small>
              </span>
              <span>
                {quiet('options', 'Options', false, () => setOpened(opened === at ? undefined : at))}
                {quiet('up', 'Up', at === 0, () => move(at, at - 1, name))}
                {quiet('down', 'Down', at === steps.length - 1, () => move(at, at + 1, name))}
                {quiet('remove', 'Remove', steps.length === 1, () => remove(at, name))}
              </span>
              {opened === at && (
                <div className="maker-full maker-step-options">
                  {offered.length === 0 && <small>This step’s options are all under For every child.</small>}
                  {offered.map((setting) => (
                    <OptionField
                      key={setting.name}
                      setting={setting}
                      options={optionsOfStep(step, draft, list)}
                      onSet={(value) => setOption(at, setting.name, value)}
                    />
                  ))}
                </div>
              )}
            </li>
          );
        })}
      </ol>
      <div className="maker-row">
        <label className="maker-field">
          Another step
          <select value={adding} onChange={({ target }) => setAdding(target.value as GameName)}>
            {gameCatalog.map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
          </select>
        </label>
        <button
          type="button"
          className="pill"
          onClick={() =>
            steps.length < MAX_STEPS
              ? rearrange(withStepAdded(steps, adding), `Added ${titleOfGame(adding)}.`)
              : setNews(`A lesson has at most ${MAX_STEPS} steps.`)
          }
        >
          Add the step
        </button>
        {draft.steps && (
          <button
            type="button"
            className="pill"
            onClick={() => rearrange(undefined, 'These are the usual steps.', { at: 0, button: 'options' })}
          >
            Use the usual steps
          </button>
        )}
      </div>
      <Status
        text={news || 'Pupils may take the steps in any order. Snake and Frog are always there to play.'}
      />
    </>
  );
}

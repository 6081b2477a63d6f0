import { useMemo, useState, type ReactElement } from 'react';
import { newId } from '../../teacher/draft/draft';
import { dayOf } from '../dates';
import type { OpenClass } from '../open-class';
import { groupsOf, type Paper } from '../school-class';
import { alreadyTested } from './marking';
import { MarkingGrid } from './MarkingGrid';
import { testLists } from './test-lists';

/** More would be no quick grid, and a saved list can have thousands. */
const MAX_WORDS = 60;

type Props = { open: OpenClass; onFinish: (listId: string) => void };

export function PaperTests({ open, onFinish }: Props): ReactElement {
  const { shown, entries, save, tell } = open;
  const [paperId, setPaperId] = useState(shown.papers.find(({ isFinished }) => !isFinished)?.id);
  const sources = useMemo(() => testLists(entries), [entries]);
  const [choice, setChoice] = useState('');
  const [group, setGroup] = useState('');
  const paper = shown.papers.find(({ id }) => id === paperId);
  if (paper) return <MarkingGrid open={open} paper={paper} onFinish={onFinish} />;
  if (shown.pupils.length === 0)
    return <p>Paste your register first, so that the grid has a row for each child.</p>;

  const all = sources.flatMap(({ heading, lists }) =>
    lists.map((list) => ({ list, key: heading + list.listId })),
  );
  const chosen = all.find(({ key }) => key === choice) ?? all[0];
  const isTooLong = !!chosen && chosen.list.words.length + chosen.list.testWords.length > MAX_WORDS;
  const groups = groupsOf(shown.pupils);

  function mark(id: string): void {
    setPaperId(id);
    tell('Every word starts as right. Tap the misses, or use the arrow keys and Space.');
  }

  function start(): void {
    if (!chosen) return;
    const { listId, title, language, words, testWords } = chosen.list;
    const tested = alreadyTested(open.matches, listId);
    const scripts = shown.pupils
      .filter((pupil) => (!group || pupil.group === group) && !tested.has(pupil.id))
      .map(({ id }) => ({ pupilId: id, isAbsent: false, misses: [] }));
    if (scripts.length === 0)
      return tell('These children have all taken this test on a device, and keep that result.');
    const begun: Paper = {
      id: newId(),
      listId,
      title,
      language,
      words,
      testWords,
      at: Date.now(),
      isFinished: false,
      scripts,
    };
    // A second grid for the same children would count for nothing, since a test keeps its first result.
    const held = shown.papers.find(
      (one) =>
        one.listId === listId &&
        one.scripts.some((own) => scripts.some(({ pupilId }) => pupilId === own.pupilId)),
    );
    if (!held) void save((before) => ({ ...before, papers: [...before.papers, begun] }));
    mark((held ?? begun).id);
  }

  return (
    <div className="class-stack">
      {chosen ? (
        <div className="maker-row">
          <label className="maker-field maker-grow">
            Which list?
            <select value={chosen.key} onChange={({ target }) => setChoice(target.value)}>
              {sources.map(({ heading, lists }) => (
                <optgroup key={heading} label={heading}>
                  {lists.map(({ listId, label }, at) => (
                    <option key={at} value={heading + listId}>
                      {label}
                    </option>
                  ))}
                </optgroup>
              ))}
            </select>
          </label>
          {groups.length > 0 && (
            <label className="maker-field">
              Who took it?
              <select value={group} onChange={({ target }) => setGroup(target.value)}>
                <option value="">The whole class</option>
                {groups.map((one) => (
                  <option key={one}>{one}</option>
                ))}
              </select>
            </label>
          )}
          <button type="button" className="pill primary" disabled={isTooLong} onClick={start}>
            Start marking
          </button>
        </div>
      ) : (
        <p>
          There is no list to mark yet. <a href="#/teachers">Make or choose a lesson</a> first.
        </p>
      )}
      {isTooLong && (
        <p role="alert" className="maker-problem">{`The grid takes a list of up to ${MAX_WORDS} words.`}</p>
      )}
      {shown.papers.length > 0 && (
        <ul className="class-rows" aria-label="Tests that you have marked">
          {[...shown.papers].reverse().map(({ id, title, at, words, isFinished }) => (
            <li key={id}>
              <button type="button" className="maker-quiet" onClick={() => mark(id)}>
                {`${isFinished ? 'Correct' : 'Carry on with'} ${title || 'the test'} (${words[0] ?? ''}…), ${dayOf(at)}`}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

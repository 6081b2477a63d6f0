import { useMemo, useState, type ReactElement } from 'react';
import { newId } from '../../teacher/draft/draft';
import { dayOf } from '../dates';
import { listName } from '../names/list-groups';
import type { OpenClass } from '../open-class';
import { groupsOf, inOrder, type Paper, type Pupil, type Script } from '../school-class';
import { CountPaper } from './CountPaper';
import { paperToMark } from './marking';
import { MarkingGrid } from './MarkingGrid';
import { firstResultNote, firstScripts, namesOf, ownersOf, testedBy } from './takers';
import { testLists, type TestList } from './test-lists';

/** More would be no quick grid, and a saved list can have thousands. */
const MAX_WORDS = 60;

function newPaper({ listId, title, language, words, testWords }: TestList, scripts: Script[]): Paper {
  return {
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
}

type Props = { open: OpenClass; onFinish: (listId: string) => void };

export function PaperTests({ open, onFinish }: Props): ReactElement {
  const { shown, entries, matches, save, tell } = open;
  const [paperId, setPaperId] = useState(shown.papers.find(({ isFinished }) => !isFinished)?.id);
  const isMarking = shown.papers.some(({ id }) => id === paperId);
  const sources = useMemo(
    () => (isMarking ? [] : testLists({ shown, entries, matches })),
    [isMarking, shown, entries, matches],
  );
  const [choice, setChoice] = useState('');
  const [who, setWho] = useState('');
  const [replaces, setReplaces] = useState(false);
  const paper = shown.papers.find(({ id }) => id === paperId);
  if (paper) return <MarkingGrid open={open} paper={paper} onFinish={onFinish} />;
  if (shown.pupils.length === 0)
    return <p>Paste your register first, so that the grid has a row for each child.</p>;

  const all = sources.flatMap(({ heading, lists }) =>
    lists.map((list) => ({ list, key: heading + list.listId })),
  );
  const chosen = all.find(({ key }) => key === choice) ?? all[0];
  const isTooLong = !!chosen && chosen.list.words.length + chosen.list.testWords.length > MAX_WORDS;
  const owners = chosen ? ownersOf(open, chosen.list) : [];
  const isEveryones = owners.length === shown.pupils.length;
  const crowds: { label: string; pupils: Pupil[] }[] = [
    ...(isEveryones
      ? []
      : [
          {
            label: owners.length > 0 ? `Those who have this list (${owners.length})` : 'Choose…',
            pupils: owners,
          },
        ]),
    { label: 'The whole class', pupils: shown.pupils },
    ...groupsOf(shown.pupils).map((name) => ({
      label: name,
      pupils: shown.pupils.filter(({ group }) => group === name),
    })),
  ];
  const crowd = crowds.find(({ label }) => label === who) ?? crowds[0];
  const takers = inOrder(crowd?.pupils ?? []);
  const tested = chosen ? testedBy(open, chosen.list.listId).filter((pupil) => takers.includes(pupil)) : [];
  const isReplacing = replaces && tested.length > 0;
  const onGrid = takers.filter((pupil) => isReplacing || !tested.includes(pupil));
  const scripts = chosen
    ? firstScripts(open, chosen.list, takers).filter(({ pupilId }) => onGrid.some(({ id }) => id === pupilId))
    : [];
  const absent = onGrid.filter(({ id }) =>
    scripts.some(({ pupilId, isAbsent }) => pupilId === id && isAbsent),
  );

  function chooseList(key: string): void {
    setChoice(key);
    setWho('');
  }

  function mark(id: string): void {
    setPaperId(id);
    tell('Every word starts as right. Tap the misses, or use the arrow keys and Space.');
  }

  function start(): void {
    if (!chosen) return;
    const begun = { ...newPaper(chosen.list, scripts), ...(isReplacing && { replacesDevice: true }) };
    void save((before) => {
      const next = paperToMark(before.papers, begun);
      if (before.papers.includes(next)) return before;
      return { ...before, papers: [...before.papers.filter(({ id }) => id !== next.id), next] };
    });
    mark(paperToMark(shown.papers, begun).id);
  }

  return (
    <div className="class-stack">
      {chosen ? (
        <div className="maker-row">
          <label className="maker-field maker-grow">
            Which list?
            <select value={chosen.key} onChange={({ target }) => chooseList(target.value)}>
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
          {crowds.length > 1 && (
            <label className="maker-field">
              Who took it?
              <select value={crowd?.label} onChange={({ target }) => setWho(target.value)}>
                {crowds.map(({ label }) => (
                  <option key={label}>{label}</option>
                ))}
              </select>
            </label>
          )}
          <button
            type="button"
            className="pill primary"
            disabled={isTooLong || scripts.length === 0}
            onClick={start}
          >
            Start marking
          </button>
        </div>
      ) : (
        <p>
          There is no list to mark yet. <a href="#/teachers">Make or choose a lesson</a> first.
        </p>
      )}
      <div role="status" className="class-stack">
        {tested.length > 0 && !isReplacing && <p className="maker-note">{firstResultNote(tested)}</p>}
        {absent.length > 0 && (
          <p className="maker-note">{`This is not their list, so these start as absent: ${namesOf(absent)}.`}</p>
        )}
      </div>
      {tested.length > 0 && <CountPaper isChecked={replaces} onChange={setReplaces} />}
      {isTooLong && (
        <p role="alert" className="maker-problem">{`The grid takes a list of up to ${MAX_WORDS} words.`}</p>
      )}
      {shown.papers.length > 0 && (
        <ul className="class-rows" aria-label="Tests that you have marked">
          {[...shown.papers].reverse().map(({ id, listId, title, at, words, isFinished }) => (
            <li key={id}>
              <button type="button" className="maker-quiet" onClick={() => mark(id)}>
                {`${isFinished ? 'Correct' : 'Carry on with'} ${listName(open, { listId, title: title || 'the test' })} (${words[0] ?? ''}…), ${dayOf(at)}`}
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

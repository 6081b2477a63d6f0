import { useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import { AskFirst } from '../AskFirst';
import type { OpenClass } from '../open-class';
import { inOrder, type Paper, type Script } from '../school-class';
import { CountPaper } from './CountPaper';
import { changePaper, changeScript, marked, scriptOf } from './marking';
import { finishedText, firstResultNote, testedBefore, testedBy } from './takers';

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function moveByKey(event: KeyboardEvent<HTMLInputElement>): void {
  const cell = event.currentTarget.closest('td');
  const move = MOVES[event.key];
  if (!cell || !move || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [rows, columns] = move;
  const row = cell.closest('table')?.rows[(cell.closest('tr')?.rowIndex ?? 0) + rows];
  row?.cells[cell.cellIndex + columns]?.querySelector('input')?.focus();
}

type Props = { open: OpenClass; paper: Paper; onFinish: (listId: string) => void };

export function MarkingGrid({ open, paper, onFinish }: Props): ReactElement {
  const { shown, save, tell } = open;
  const words = [...paper.words, ...paper.testWords];
  const [showsAll, setShowsAll] = useState(false);
  const pupils = inOrder(shown.pupils).filter(
    ({ id }) => showsAll || paper.scripts.some(({ pupilId }) => pupilId === id),
  );
  const tested = testedBefore(open, paper);
  // The grid is one stop for Tab, and not five hundred.
  const [stop, setStop] = useState({ row: 0, column: 1 });
  const isStop = (row: number, column: number): boolean =>
    row === Math.min(stop.row, pupils.length - 1) && column === stop.column;
  const place = (row: number, column: number): object => ({
    tabIndex: isStop(row, column) ? 0 : -1,
    onFocus: () => setStop({ row, column }),
    // Safari does not focus a box that is clicked.
    onClick: () => setStop({ row, column }),
    onKeyDown: moveByKey,
  });

  const table = useRef<HTMLTableElement>(null);
  const pupil = pupils[stop.row];
  const current =
    pupil && scriptOf(paper, pupil.id).misses.find(({ word }) => word === words[stop.column - 1]);

  function backToGrid({ key, nativeEvent }: KeyboardEvent): void {
    if (key === 'Enter' && !nativeEvent.isComposing)
      table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  }

  function finish(): void {
    if (!paper.isFinished) void save(changePaper(paper.id, (held) => ({ ...held, isFinished: true })));
    tell(finishedText(open, paper));
    onFinish(paper.listId);
  }

  function erase(): void {
    void save((before) => ({ ...before, papers: before.papers.filter(({ id }) => id !== paper.id) }));
    tell('The marks have been erased.');
  }

  return (
    <div className="class-stack">
      {tested.length > 0 && <p className="maker-note">{firstResultNote(tested)}</p>}
      {testedBy(open, paper.listId).length > 0 && (
        <CountPaper
          isChecked={!!paper.replacesDevice}
          onChange={(replacesDevice) =>
            void save(changePaper(paper.id, (held) => ({ ...held, replacesDevice })))
          }
        />
      )}
      <div className="class-marking">
        <table ref={table}>
          <caption dir="auto">{`${paper.title || 'Paper test'}${paper.testWords.length > 0 ? ' (* unseen)' : ''}`}</caption>
          <thead>
            <tr>
              <th scope="col">Child</th>
              <th scope="col">
                <span>Absent</span>
              </th>
              {words.map((word) => (
                <th key={word} scope="col" lang={paper.language} translate="no">
                  <span>{paper.testWords.includes(word) ? `${word}*` : word}</span>
                </th>
              ))}
              <th scope="col">Score</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map(({ id, name }, row) => {
              const { isAbsent, misses } = scriptOf(paper, id);
              const change = (edit: (script: Script) => Script): void =>
                void save(changeScript(paper.id, id, edit));
              const mark = (word: string, typed?: string): void =>
                change((script) => ({ ...marked(script, word, typed), isAbsent: false }));
              return (
                <tr key={id} data-absent={isAbsent || undefined}>
                  <th scope="row" translate="no">
                    <bdi>{name}</bdi>
                  </th>
                  <td>
                    <label>
                      <input
                        type="checkbox"
                        aria-label={`${name} was absent`}
                        checked={isAbsent}
                        {...place(row, 0)}
                        onChange={({ target: { checked } }) =>
                          change((script) => ({ ...script, isAbsent: checked }))
                        }
                      />
                    </label>
                  </td>
                  {words.map((word, at) => {
                    const miss = isAbsent ? undefined : misses.find((one) => one.word === word);
                    return (
                      <td key={word}>
                        <input
                          type="checkbox"
                          className="class-mark"
                          aria-label={`${name} missed ${word}`}
                          checked={!!miss}
                          {...place(row, at + 1)}
                          onChange={() => mark(word, miss ? undefined : '')}
                        />
                        {miss?.typed && <small translate="no">{miss.typed}</small>}
                      </td>
                    );
                  })}
                  <td>{isAbsent ? '–' : `${words.length - misses.length}/${words.length}`}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {/* One field for all the misses, so that no box moves while she is tapping. */}
      <label className="maker-field class-written">
        {current
          ? `What ${pupil.name} wrote for ${current.word} (optional)`
          : 'Mark a miss, and you can type what was written'}
        <input
          disabled={!current}
          value={current?.typed ?? ''}
          maxLength={60}
          autoComplete="off"
          autoCapitalize="off"
          autoCorrect="off"
          spellCheck={false}
          onKeyDown={backToGrid}
          onChange={({ target: { value } }) =>
            current &&
            void save(changeScript(paper.id, pupil.id, (script) => marked(script, current.word, value)))
          }
        />
      </label>
      <div className="maker-row">
        <button type="button" className="pill primary" onClick={finish}>
          Finish marking
        </button>
        {paper.scripts.length < shown.pupils.length && (
          <button
            type="button"
            className="maker-quiet"
            aria-pressed={showsAll}
            onClick={() => setShowsAll(!showsAll)}
          >
            Show the rest of the class
          </button>
        )}
        <AskFirst label="Erase these marks" question="Erase every mark of this paper test?" onErase={erase} />
      </div>
    </div>
  );
}

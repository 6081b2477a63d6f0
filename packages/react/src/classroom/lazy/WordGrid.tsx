import type { ReactElement } from 'react';
import type { WordMark } from '@learn-em/core/classroom';
import { Text } from '../../frame/Text';
import type { ReportMessages } from './messages';
import { Names } from './Names';
import { Scroller } from './Scroller';
import type { WeekList } from './week-rows';

type Column = WeekList['words'][number];
type GridProps = { list: WeekList; label: string; messages: ReportMessages };

const SIGNS = { right: '✓', wrong: '✗', helped: '◐' };

/** How many letters of small type fit across upright A4 or Letter beside the names, and what a cell adds to its word. */
const PAPER_LETTERS = 100;
const CELL_LETTERS = 5;

/** A longer answer wraps. */
const LONGEST_UNBROKEN = 20;

/** Paper cannot scroll, and Safari will not turn a page sideways, so the words are printed in even blocks. */
function blocksForPaper(columns: readonly Column[], { pupils }: WeekList): Column[][] {
  const marks = pupils.flatMap((pupil) => pupil.marks);
  const widths = columns.map(({ word }) => {
    const answers = marks.filter((mark) => mark.word === word).map(({ typed = '' }) => typed.length);
    return Math.max(word.length, Math.min(LONGEST_UNBROKEN, Math.max(...answers))) + CELL_LETTERS;
  });
  const count = Math.ceil(widths.reduce((sum, width) => sum + width, 0) / PAPER_LETTERS);
  const size = Math.ceil(columns.length / count);
  return Array.from({ length: count }, (_, at) => columns.slice(at * size, (at + 1) * size)).filter(
    (block) => block.length > 0,
  );
}

export function resultText(mark: WordMark | undefined, messages: ReportMessages): string {
  const texts = { right: messages.classRight, wrong: messages.classWrong, helped: messages.classHelped };
  return mark ? texts[mark.state] : messages.classNotSpelled;
}

function Mark({ mark, messages }: { mark?: WordMark; messages: ReportMessages }): ReactElement {
  const sign = mark ? SIGNS[mark.state] : '–';
  const isPractice = mark?.from === 'practice';
  const typed = mark?.state === 'wrong' ? mark.typed : undefined;
  return (
    <span key={`${sign} ${isPractice} ${typed}`}>
      <span aria-hidden="true">{isPractice ? `(${sign})` : sign}</span>
      <span className="le-unseen">{`${resultText(mark, messages)}${isPractice ? ` ${messages.classInPractice}` : ''}`}</span>
      {typed !== undefined && '\u00a0'}
      {typed === '' && <i>{messages.classNoAnswer}</i>}
      {typed && <Names items={[typed]} part="typed" language={mark?.language} />}
    </span>
  );
}

function Table(props: GridProps & { columns: readonly Column[]; isForPaper?: boolean }): ReactElement {
  const { list, label, columns, isForPaper, messages } = props;
  const part = (name: string): string | undefined => (isForPaper ? undefined : name);
  return (
    <table data-part={part('grid')} aria-label={label}>
      <thead>
        {/* A table's head is printed again on each page that it reaches. */}
        {isForPaper && (
          <tr>
            <th colSpan={columns.length + 1} className="le-class-title">
              <Text>{label}</Text>
            </th>
          </tr>
        )}
        <tr>
          <th scope="col">{messages.className}</th>
          {columns.map(({ word, isUnseen }) => (
            <th key={word} scope="col">
              <Names items={[word]} part="grid-word" language={list.language} />
              {isUnseen && <small>{` ${messages.classUnseenWord}`}</small>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {list.pupils.map(({ name, marks }) => (
          <tr key={name} data-part={part('pupil')} data-name={part(name)}>
            <th scope="row">
              <bdi translate="no">{name}</bdi>
            </th>
            {columns.map(({ word }) => {
              const mark = marks.find((own) => own.word === word);
              return (
                <td
                  key={word}
                  data-part={part('cell')}
                  data-word={part(word)}
                  data-state={mark?.state ?? 'none'}
                  data-from={mark?.from}
                >
                  <Mark mark={mark} messages={messages} />
                </td>
              );
            })}
          </tr>
        ))}
        <tr className="le-class-total">
          <th scope="row">{messages.classMissedBy}</th>
          {columns.map(({ word, missedBy }) => (
            <td key={word}>
              <Text>{missedBy.length}</Text>
            </td>
          ))}
        </tr>
      </tbody>
    </table>
  );
}

/** One list's pupils by its words: the most missed first, and the unseen ones last. */
export function WordGrid(props: GridProps): ReactElement {
  const columns = [...props.list.words].sort((a, b) => Number(a.isUnseen) - Number(b.isUnseen));
  return (
    <div className="le-class-grid">
      <Scroller label={props.label}>
        <Table {...props} columns={columns} />
      </Scroller>
      <div className="le-class-blocks">
        {blocksForPaper(columns, props.list).map((block, at) => (
          <Table key={at} {...props} columns={block} isForPaper />
        ))}
      </div>
    </div>
  );
}

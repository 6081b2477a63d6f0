import { blankWord, type WordEntry, type WordList } from '@learn-em/core';
import type { ReactElement } from 'react';
import { sentenceOf } from '../draft/sentence';
import { usePaperText } from '../paper/paper-text';
import { directionOf } from '../words/direction';
import { Paper } from './Paper';
import './test-sheets.css';

/** As many lines as a child can write on down one side of Letter, which is the shorter paper. */
const LINES = 20;

type ScriptProps = { list: WordList; unseen: readonly WordEntry[]; group?: string };

/** What the teacher reads out. `unseen` are those of its words that the class has not practised. */
export function DictationScript({ list, unseen, group }: ScriptProps): ReactElement {
  const { language, words } = list;
  return (
    <Paper
      list={list}
      task={group ? `Dictation script: ${group} words` : 'Dictation script'}
      about="Say the number, the word, the sentence, and the word again. Then give time to write."
      isKey
    >
      <ol className="sheet-script">
        {words.map((entry) => {
          const word = (
            <b lang={language} dir="auto" translate="no">
              {entry.word}
            </b>
          );
          return (
            <li key={entry.word}>
              <div>
                {word}
                {unseen.some((each) => each.word === entry.word) && <small>not practised</small>}
              </div>
              <Sentence entry={entry} language={language} />
              {word}
            </li>
          );
        })}
      </ol>
    </Paper>
  );
}

/** With no sentence there is the clue, or else a line on which the teacher can write her own. */
function Sentence({ entry, language }: { entry: WordEntry; language: string }): ReactElement {
  const [sentence, clue] = [sentenceOf(entry), entry.clue];
  if (!sentence && !clue) return <p data-blank="" />;
  return (
    <p dir={sentence ? 'auto' : undefined}>
      {!sentence && <small>Clue: </small>}
      <span lang={language} translate="no">
        {sentence ?? clue}
      </span>
    </p>
  );
}

/** Numbered lines and no words. A rule's examples would give answers away, and so may a title. */
export function AnswerSheet({ list: { title = '', language, words } }: { list: WordList }): ReactElement {
  const { testTask } = usePaperText();
  const isTitleSafe = words.every(({ word }) => blankWord(title, word) === title.normalize());
  const perPage = words.length > LINES ? LINES * 2 : LINES;
  const pages = Math.ceil(words.length / perPage);
  const size = Math.ceil(words.length / pages);
  const rows = Math.ceil((size * LINES) / perPage);
  const style = { gridTemplateRows: `repeat(${rows}, ${Math.min(16, 200 / rows)}mm)` };
  return (
    <>
      {Array.from({ length: pages }, (_, page) => (
        <Paper key={page} list={{ title: isTitleSafe ? title : undefined, language, words }} task={testTask}>
          <ol className="sheet-lines" dir={directionOf(words)} style={style}>
            {words.slice(page * size, (page + 1) * size).map(({ word }, index) => (
              <li key={word}>{`${page * size + index + 1}.`}</li>
            ))}
          </ol>
          {page === pages - 1 && <p className="sheet-score" dir="ltr">{`_______ / ${words.length}`}</p>}
        </Paper>
      ))}
    </>
  );
}

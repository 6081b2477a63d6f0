import { blankWord, type WordList } from '@learn-em/core';
import { useMemo, type ReactElement } from 'react';
import { sentenceOf } from '../draft/sentence';
import { usePaperText } from '../paper/paper-text';
import { directionOf } from '../words/direction';
import { withMissingLetters } from './missing-letters';
import { Paper } from './Paper';

/** In millimetres, as `.sheet-rule` prints it. The letters on a line are counted low, to allow for capitals. */
function ruleHeight(rule: string | undefined): number {
  return rule ? 3 + 5.5 * Math.ceil(`Rule: ${rule}`.length / 55) : 0;
}

export function CoverSheet({ list }: { list: WordList }): ReactElement {
  const text = usePaperText();
  // Up to twenty words share one side of Letter, which is the shorter paper.
  const count = list.words.length;
  const room = 190 - ruleHeight(list.rule);
  const height = `${count > 20 ? 12 : Math.min(18, Math.floor((room * 10) / count) / 10)}mm`;
  return (
    <Paper list={list} task={text.coverTask} about={text.coverAbout}>
      <table className="sheet-grid" dir={directionOf(list.words)}>
        <thead>
          <tr>
            {text.coverColumns.map((step) => (
              <th key={step} scope="col">
                <bdi>{step}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {list.words.map(({ word, translation }) => (
            <tr key={word} style={{ blockSize: height }}>
              <th
                scope="row"
                lang={list.language}
                dir="auto"
                translate="no"
                data-long={word.split(/[ -]/).some((part) => part.length > 16) || undefined}
              >
                {word}
                {translation && (
                  <small className="sheet-translation" lang="" dir="auto">
                    {translation}
                  </small>
                )}
              </th>
              <td />
              <td />
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </Paper>
  );
}

export function MissingLettersSheet({ list }: { list: WordList }): ReactElement {
  const { language } = list;
  const text = usePaperText();
  const puzzles = useMemo(
    () => list.words.map((entry) => ({ ...entry, puzzle: withMissingLetters(entry.word, language) })),
    [list, language],
  );
  return (
    <>
      <Paper list={list} task={text.missingTask} about={text.missingAbout}>
        <ol className="sheet-puzzles" dir={directionOf(list.words)}>
          {puzzles.map(({ word, puzzle, clue, sentence, emoji, translation }) => (
            <li key={word}>
              <span className="sheet-puzzle" lang={language} dir="auto" translate="no">
                {puzzle
                  .split(/(_)/)
                  .map((piece, index) =>
                    piece === '_' ? (
                      <i key={index} role="img" lang={text.lang} aria-label={text.missingLetter} />
                    ) : (
                      piece
                    ),
                  )}
              </span>
              <span className="sheet-clue" lang={language} dir="auto">
                {emoji && `${emoji} `}
                {blankWord(clue ?? sentenceOf({ word, sentence }) ?? '', word, '_____')}
                {translation && translation !== clue && (
                  <>
                    {' '}
                    <bdi lang="">{`(${blankWord(translation, word, '_____')})`}</bdi>
                  </>
                )}
              </span>
            </li>
          ))}
        </ol>
      </Paper>
      <Paper list={list} task="Missing letters: answer key" isKey>
        <ol className="sheet-answers" lang={language} translate="no">
          {puzzles.map(({ word, puzzle }) => (
            <li key={word}>
              <bdi>{word}</bdi> <small dir="auto">{puzzle}</small>
            </li>
          ))}
        </ol>
      </Paper>
    </>
  );
}

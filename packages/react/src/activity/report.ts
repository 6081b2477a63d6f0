import type { RoundResult } from '@learn-em/core';
import type { OwnActivityMessages } from './messages';
import { countCorrect, scoreOf } from './outcome';

/** What the summary shows. `mended` holds the missed words that were right on a retry. */
export type Report = {
  title: string;
  results: readonly RoundResult[];
  mended: readonly string[];
  messages: OwnActivityMessages;
};

export type Verdict = { state: 'correct' | 'mended' | 'missed'; sign: string; text: string };

export function verdictOf({ word, correct }: RoundResult, { mended, messages }: Report): Verdict {
  if (correct) return { state: 'correct', sign: '✓', text: messages.summaryRight };
  return mended.includes(word)
    ? { state: 'mended', sign: '★', text: messages.summaryRightLater }
    : { state: 'missed', sign: '↻', text: messages.summaryMissed };
}

export function scoreLine({ results, messages }: Report): string {
  return messages.summaryScore(countCorrect(results), results.length, scoreOf(results));
}

/** The summary as plain text, to paste or print. */
export function reportText(report: Report, name: string, date: string): string {
  const lines = report.results.map((result) => {
    const { sign, text } = verdictOf(result, report);
    const typed = !result.correct && result.typed ? ` (${report.messages.summaryTyped(result.typed)})` : '';
    return `${sign} ${result.word}: ${text}${typed}`;
  });
  return [report.title, name.trim(), date, `${scoreLine(report)}\n`, ...lines].filter(Boolean).join('\n');
}

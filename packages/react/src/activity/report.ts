import type { RoundResult } from '@learn-em/core';
import { countCorrect, countUnfinished, missedWords, scoreOf, type Scorecard } from '@learn-em/core/internal';
import { asWritten } from '../locales/grammar';
import { languageAttributes } from '../messages/direction';
import type { RunMessages } from './messages';

/** What the summary shows. `earlier` holds the marks of other times through the list, not yet handed in. */
export type Report = Scorecard & { title: string; earlier: readonly Scorecard[]; messages: RunMessages };

export type Verdict = { state: 'correct' | 'mended' | 'missed' | 'unfinished'; sign: string; text: string };

export function verdictOf(
  { word, correct, unfinished, helped }: RoundResult,
  { mended, messages }: Report,
): Verdict {
  if (correct)
    return { state: 'correct', sign: '✓', text: helped ? messages.summaryHelped : messages.summaryRight };
  if (unfinished) return { state: 'unfinished', sign: '…', text: messages.summaryUnfinished };
  return mended.includes(word)
    ? { state: 'mended', sign: '★', text: messages.summaryRightLater }
    : { state: 'missed', sign: '↻', text: messages.summaryMissed };
}

export function headingOf(report: Report): string {
  const { results, mended, messages } = report;
  const missed = missedWords(report).length;
  if (missed === 0 && mended.length > 0) return messages.summaryMended;
  return messages.summaryHeading(results.length - missed, results.length);
}

function scoreText({ results }: Scorecard, messages: RunMessages): string {
  const unfinished = countUnfinished(results);
  // A percentage would make the unfinished words look wrong.
  return unfinished > 0
    ? messages.summaryScoreSoFar(countCorrect(results), unfinished)
    : messages.summaryScore(countCorrect(results), results.length, scoreOf(results));
}

export function scoreLine(report: Report): string {
  const score = scoreText(report, report.messages);
  return report.mended.length > 0 ? report.messages.summaryFirstTry(score) : score;
}

export function earlierLines({ earlier, messages }: Report): string[] {
  return earlier.map((card) => messages.summaryEarlier(scoreText(card, messages)));
}

/** The summary's scores for a voice. A percentage means nothing to a child who needs one. */
export function asHeard(report: Report): Report {
  const { messages } = report;
  return { ...report, messages: { ...messages, summaryScore: messages.summaryScoreHeard } };
}

/** Whether at least half were right at the first try. A lower score is spoken only when she asks. */
export function isGoodNews({ results }: Scorecard): boolean {
  return countCorrect(results) * 2 >= results.length;
}

/** The summary as plain text, to paste or print. */
export function reportText(report: Report, name: string, date: string): string {
  // Plain text takes each line's direction from its first letter, which here is that of an English word.
  const isMirrored = languageAttributes(report.messages.language).dir === 'rtl';
  const lines = report.results.map((result) => {
    const { sign, text } = verdictOf(result, report);
    const typed = !result.correct && result.typed ? ` (${report.messages.summaryTyped(result.typed)})` : '';
    return `${sign} ${isMirrored ? asWritten(result.word) : result.word}: ${text}${typed}`;
  });
  const scores = [scoreLine(report), ...earlierLines(report)].join('\n');
  return [report.title, name.trim(), date, `${scores}\n`, ...lines].filter(Boolean).join('\n');
}

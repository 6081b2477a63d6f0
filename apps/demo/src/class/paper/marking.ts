import type { HandIn, RoundResult } from '@learn-em/core';
import type { Edit, Paper, Pupil, Script } from '../school-class';

export function changePaper(id: string, change: (paper: Paper) => Paper): Edit {
  return (before) => ({
    ...before,
    papers: before.papers.map((paper) => (paper.id === id ? change(paper) : paper)),
  });
}

/** A pupil who joined after the test began was absent from it. */
export function scriptOf({ scripts }: Paper, pupilId: string): Script {
  return scripts.find((script) => script.pupilId === pupilId) ?? { pupilId, isAbsent: true, misses: [] };
}

export function changeScript(paperId: string, pupilId: string, change: (script: Script) => Script): Edit {
  const edit = changePaper(paperId, (paper) => ({
    ...paper,
    scripts: [
      ...paper.scripts.filter((script) => script.pupilId !== pupilId),
      change(scriptOf(paper, pupilId)),
    ],
  }));
  return (before) => (before.pupils.some(({ id }) => id === pupilId) ? edit(before) : before);
}

/** Marks a word as missed, with what was written if that is known, or with `undefined` as right. */
export function marked(script: Script, word: string, typed: string | undefined): Script {
  const others = script.misses.filter((miss) => miss.word !== word);
  return { ...script, misses: typed === undefined ? others : [...others, { word, typed }] };
}

/** The marks are kept, and not these, so that correcting a mark is no second try at the test. */
export function paperHandIns(paper: Paper, pupils: readonly Pupil[]): HandIn[] {
  const { listId, title, language, at, words, testWords, isFinished } = paper;
  return pupils.flatMap(({ id, name }) => {
    const { isAbsent, misses } = scriptOf(paper, id);
    if (isAbsent || !isFinished) return [];
    const results = [...words, ...testWords].map((word): RoundResult => {
      const miss = misses.find((one) => one.word === word);
      const typed = miss?.typed.trim();
      const round = { game: 'test', word, language, source: 'recall', hints: 0 } as const;
      return { ...round, correct: !miss, mistakes: miss ? 1 : 0, ...(typed && { typed }) };
    });
    return [{ learnerId: id, name, listId, title, language, at, days: [], results, testWords }];
  });
}

/** A pupil's hand-in without its test, if the teacher counts her paper instead. The stored code still holds it. */
export function withoutReplacedTest(handIn: HandIn, pupilId: string, papers: readonly Paper[]): HandIn {
  const isReplaced = papers.some(
    (paper) =>
      paper.replacesDevice &&
      paper.isFinished &&
      paper.listId === handIn.listId &&
      !scriptOf(paper, pupilId).isAbsent,
  );
  return isReplaced ? { ...handIn, results: handIn.results.filter(({ game }) => game !== 'test') } : handIn;
}

/** Begins a paper, or goes on with the one that is held for some of its pupils. A second would count for nothing. */
export function paperToMark(papers: readonly Paper[], begun: Paper): Paper {
  const isIn = ({ scripts }: Paper, { pupilId }: Script): boolean =>
    scripts.some((own) => own.pupilId === pupilId);
  const held = papers.find(
    (one) => one.listId === begun.listId && begun.scripts.some((script) => isIn(one, script)),
  );
  if (!held || !begun.replacesDevice) return held ?? begun;
  const added = begun.scripts.filter((script) => !isIn(held, script));
  // New rows start as all right, and must not count before they are marked.
  const isFinished = held.isFinished && added.length === 0;
  return { ...held, scripts: [...held.scripts, ...added], isFinished, replacesDevice: true };
}

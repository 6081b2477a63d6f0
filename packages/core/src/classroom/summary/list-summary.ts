import { scoreOf } from '../../run/outcome';
import { byText, collect } from './collect';
import { marksOf, type WordMark } from './marks';
import type { Pupil } from './roll';

export type PupilSummary = {
  /** As the register spells it. Two children with one name are `Sam (1)` and `Sam (2)`. */
  name: string;
  /** Whether her name has a number for that reason. */
  sharesName: boolean;
  /** How many days she practised. */
  days: number;
  /** The whole percentage of her marks that are right. Absent if she has spelled nothing from memory. */
  score?: number;
  /** A test that is only `begun` lacks a word that she has played, or that another child's test had. */
  test: 'none' | 'begun' | 'done';
  marks: WordMark[];
};

export type ListSummary = {
  pupils: PupilSummary[];
  /** Every word, by the most pupils who missed it. An unseen word appeared only in the test. */
  words: { word: string; missedBy: string[]; isUnseen: boolean }[];
};

function scoreFor(marks: readonly WordMark[]): Pick<PupilSummary, 'score'> {
  const results = marks.map(({ state }) => ({ correct: state === 'right' }));
  return marks.length > 0 ? { score: scoreOf(results) } : {};
}

const testedIn = (marks: readonly WordMark[]): string[] =>
  marks.filter(({ from }) => from === 'test').map(({ word }) => word);

/** `pupils` hold only their hand-ins of this list. */
export function summariseList(pupils: readonly Pupil[]): ListSummary {
  const marked = pupils.map((pupil) => ({
    ...pupil,
    marks: marksOf(pupil.handIns),
    played: new Set(pupil.handIns.flatMap(({ results }) => results.map(({ word }) => word))),
  }));
  const wholeTest = new Set(marked.flatMap(({ marks }) => testedIn(marks)));
  const unseen = new Set(
    pupils.flatMap(({ handIns }) => handIns.flatMap(({ testWords }) => testWords ?? [])),
  );
  const misses = collect(
    marked.flatMap(({ name, marks }) =>
      marks.filter(({ state }) => state !== 'right').map(({ word }) => ({ word, name })),
    ),
    ({ word }) => word,
  );
  return {
    pupils: marked.map(({ name, sharesName, handIns, marks, played }) => {
      const tested = testedIn(marks).length;
      const isWhole = tested === wholeTest.size && tested === played.size;
      return {
        name,
        sharesName,
        days: new Set(handIns.flatMap(({ days }) => days)).size,
        ...scoreFor(marks),
        test: tested === 0 ? 'none' : isWhole ? 'done' : 'begun',
        marks,
      };
    }),
    words: [...new Set(marked.flatMap(({ played }) => [...played]))]
      .map((word) => ({
        word,
        missedBy: misses.get(word)?.map(({ name }) => name) ?? [],
        isUnseen: unseen.has(word),
      }))
      .sort((a, b) => b.missedBy.length - a.missedBy.length || byText(a.word, b.word)),
  };
}

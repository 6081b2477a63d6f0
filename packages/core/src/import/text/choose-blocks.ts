import { shareOf } from '../clean-text';
import type { Block } from './blocks';
import { isSentence } from './pairs';
import { isCapitalised, isPlainWord, type Entry } from './part';
import { RANK, rankOf } from './rank-blocks';
import { isPlainlyTasks, isTimetable } from './timetable';

export type Choice = {
  kept: Set<Block>;
  /** They look like words, so leaving them out needs a check. */
  doubted: Set<Block>;
  /** The words stand clear of the text round them, so that text needs no check. */
  isClear: boolean;
};

/**
 * Chooses the blocks that hold the words. Beside a numbered or bulleted run, only another plain list counts.
 * In a message, strays such as a signature do not. In a bare list they do.
 * A timetable counts only where there is no list, since it may then be the days and their meanings.
 * `hasTable` says that words have already been found in a table of the same document.
 */
export function chooseBlocks(blocks: readonly Block[], hasProse: boolean, hasTable: boolean): Choice {
  const timetables = blocks.filter(isTimetable);
  const byRank = chooseByRank(blocks, hasProse, hasTable);
  if (timetables.length === 0) return byRank;
  const others = blocks.filter((block) => !isTimetable(block));
  const hasList =
    hasTable || others.some((block, index) => rankOf(block, others[index + 1], false) === RANK.list);
  if (!hasList) return byRank;

  const choice = chooseByRank(others, hasProse, hasTable);
  for (const block of timetables)
    if (byRank.kept.has(block) && !isPlainlyTasks(block)) choice.doubted.add(block);
  return choice;
}

function chooseByRank(blocks: readonly Block[], hasProse: boolean, hasTable: boolean): Choice {
  const isRun = (block: Block): boolean =>
    block.form === 'marked' && block.parts.length > 1 && rankOf(block, undefined, false) === RANK.list;
  const hasRun = hasTable || blocks.some(isRun);
  const ranked = blocks.map((block, index) => ({ block, rank: rankOf(block, blocks[index + 1], hasRun) }));
  const best = ranked.reduce<number>(
    (most, { rank }) => Math.max(most, rank),
    hasTable ? RANK.list : RANK.remark,
  );

  let least: number = RANK.stray;
  if (hasRun) least = RANK.list;
  else if (hasProse || blocks.some(readsAsProse)) least = best === RANK.list ? RANK.likely : RANK.possible;
  return {
    kept: new Set(ranked.filter(({ rank }) => rank >= Math.min(least, best)).map(({ block }) => block)),
    doubted: new Set(
      ranked.filter(({ block, rank }) => looksLikeWords(block, rank)).map(({ block }) => block),
    ),
    isClear: best >= RANK.possible,
  };
}

/** A sentence with commas, a list of instructions, or a paragraph under its subject. */
function readsAsProse({ form, parts, entries }: Block): boolean {
  if (form === 'row') return isSentence(parts[0]?.text ?? '');
  const isProse = ({ word, clue = '' }: Entry): boolean =>
    isCapitalised(word) && (form === 'marked' ? /^\S+ \p{Ll}/u.test(word) : isSentence(clue));
  return shareOf(entries, isProse) >= 0.5;
}

function looksLikeWords({ form, parts, entries }: Block, rank: number): boolean {
  if (rank === RANK.remark || rank === RANK.likely) return rank === RANK.likely;
  return form === 'row'
    ? !!parts[0]?.isLabelled && entries.filter(isPlainWord).length > 2
    : entries.length > 4;
}

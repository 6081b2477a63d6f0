import { groupsWith, labelsOf } from '../groups/groups';
import { focusOf, isBlank, pictureOf, ruleOf, testRowsOf, wordOf, type Draft } from './draft';

/**
 * A stretch is an unbroken series of changes of one kind. The first change in it that takes anything away has the
 * list kept as it stood when the stretch began, so typing makes one earlier version and not one for each key.
 */
export type Stretch = {
  kind: 'typing' | 'pasting' | 'table' | 'choosing';
  lastChangeAt: number;
  /** The list when the stretch began, until that has been kept. */
  start: Draft | undefined;
  /** The list before the present series of deletions in the box. */
  beforeDeleting?: Draft;
  /** The box holds only what deleting has left of a list that is now put away, such as its greeting. */
  isRemnant?: boolean;
};

export const STRETCH_PAUSE = 60_000;

/** The stretch that a change belongs to: the present one, or a new one that starts from `draft`. */
export function stretchFor(kind: Stretch['kind'], now: number, draft: Draft, present?: Stretch): Stretch {
  const isUnbroken =
    present?.kind === kind && kind !== 'pasting' && now - present.lastChangeAt < STRETCH_PAUSE;
  if (isUnbroken) return { ...present, lastChangeAt: now };
  return { kind, lastChangeAt: now, start: isBlank(draft) ? undefined : draft };
}

function lessonContentsOf(draft: Draft): string[] {
  const { steps = [], testFrom } = draft;
  return [
    ...steps.flatMap(({ game, options }) => [
      `\nstep\n${game}`,
      ...Object.entries(options).map((option) => `\nstep\n${game}\n${option.join()}`),
    ]),
    ...testRowsOf(draft).flatMap((row) =>
      [wordOf(row), row.sentence].flatMap((text) => (text ? `\ntest\n${text}` : [])),
    ),
    ...(testFrom ? [`\nday\n${testFrom}`] : []),
  ];
}

function contentsOf(draft: Draft): string[] {
  const labels = labelsOf(draft);
  const cells = draft.rows.flatMap((row) => {
    const [word, picture] = [wordOf(row), pictureOf(row)];
    const parts = [
      word,
      row.clue && `${word}\nclue\n${row.clue}`,
      row.sentence && `${word}\nsentence\n${row.sentence}`,
      focusOf(row) && `${word}\nfocus\n${row.focus}`,
      row.group && `${word}\ngroup\n${row.group}`,
      row.translation && `${word}\ntranslation\n${row.translation}`,
      picture?.isPicked && picture.emoji && `${word}\npicture\n${picture.emoji}`,
    ];
    // Two groups may each have a row for one word, and a change to either is a loss.
    const forGroups = groupsWith(row, labels).flatMap((label) =>
      parts.map((part) => part && `${part}\nfor\n${label}`),
    );
    return [...parts, ...forGroups];
  });
  const rule = ruleOf(draft);
  return [
    ...cells,
    ...lessonContentsOf(draft),
    draft.title && `\ntitle\n${draft.title}`,
    rule && `\nrule\n${rule}`,
  ].flatMap((each) => each || []);
}

/** Whether a text can be made from another by adding characters alone. */
function isGrownFrom(before: string, after: string): boolean {
  let at = 0;
  for (let index = 0; index < after.length && at < before.length; index++)
    if (after[index] === before[at]) at++;
  return at === before.length;
}

/** Whether a word, one of its cells, a picked picture, a name, rule, step, test day or any of the pasted text is missing from the later list. */
export function losesAnything(before: Draft, after: Draft): boolean {
  const kept = new Set(contentsOf(after));
  return !isGrownFrom(before.text.trim(), after.text) || contentsOf(before).some((each) => !kept.has(each));
}

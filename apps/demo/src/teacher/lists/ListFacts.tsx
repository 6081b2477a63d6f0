import type { ReactElement } from 'react';
import { counted } from '../counted';
import { wordOf } from '../draft/draft';
import type { Shelved } from '../draft/shelf';
import { TIER_NAMES } from '../weeks/tiers';

const WHEN = { day: 'numeric', month: 'short', year: 'numeric', hour: '2-digit', minute: '2-digit' } as const;

/** Enough to tell two lists of one name apart. */
export function ListFacts({ list, event = 'saved' }: { list: Shelved; event?: string }): ReactElement {
  const when = new Date(list.savedAt).toLocaleString('en-GB', WHEN);
  const { rows, week, groups } = list.draft;
  const whose = groups ? counted(groups.length, 'group') : week && TIER_NAMES[week.tier];
  const text = `${whose ? `${whose}, ` : ''}${counted(groups ? new Set(rows.map(wordOf)).size : rows.length, 'word')}, ${event} ${when}`;
  return <small key={text}>{text}</small>;
}

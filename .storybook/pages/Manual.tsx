import { Markdown } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

const PAGES = import.meta.glob<string>(['../../README.md', '../../docs/developers/*.md'], {
  eager: true,
  query: '?raw',
  import: 'default',
});

/** The text under one heading of the manual, so that nothing is written twice. Its links to other files become text. */
export function Manual({ page, heading }: { page: string; heading: string }): ReactElement {
  const text = PAGES[`../../${page}`] ?? '';
  const [, level = '', rest] = new RegExp(`^(#+) \`?${heading}\`?\\n([^]*)`, 'm').exec(text) ?? [];
  if (!rest) throw new Error(`${page} has no heading "${heading}".`);
  const [section = ''] = rest.split(new RegExp(`^#{1,${level.length}} `, 'm'));
  return <Markdown>{section.replace(/\[([^\]]+)\]\((?!https?:)[^)]+\)/g, '$1')}</Markdown>;
}

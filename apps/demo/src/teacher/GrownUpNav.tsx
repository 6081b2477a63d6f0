import type { ReactElement } from 'react';

const PAGES = [
  ['teachers', 'Lesson'],
  ['plan', 'Plan'],
  ['class', 'Class'],
  ['guide', 'Guide'],
] as const;

/** The way between the adults' pages, which the children's menu leaves out. */
export function GrownUpNav({ page }: { page: (typeof PAGES)[number][0] }): ReactElement {
  return (
    <nav className="maker-nav pills" aria-label="For teachers">
      {PAGES.map(([to, label]) => (
        <a key={to} className="pill" href={`#/${to}`} aria-current={to === page ? 'page' : undefined}>
          {label}
        </a>
      ))}
    </nav>
  );
}

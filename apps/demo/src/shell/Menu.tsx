import type { ReactElement } from 'react';
import { MENU_PICTURES } from './menu-pictures';
import type { Route } from './routes';

const ITEMS = [
  ['scheme', 'Lessons'],
  ['flower', 'Flower'],
  ['practice', 'Practice'],
  ['snake', 'Snake'],
  ['frog', 'Frog'],
  ['animals', 'Animals'],
  ['garden', 'Garden'],
] as const;

/** The child's pictures, and beside them the adults' way in, which a phone has at the foot of the page. */
export function Menu({ route }: { route: Route }): ReactElement {
  return (
    <>
      <nav className="menu" aria-label="Main">
        {ITEMS.map(([to, label]) => (
          <a key={to} href={`#/${to}`} aria-current={to === route ? 'page' : undefined}>
            <svg
              viewBox="-16 -16 32 32"
              aria-hidden="true"
              fill="none"
              strokeLinecap="round"
              strokeLinejoin="round"
            >
              {MENU_PICTURES[to]}
            </svg>
            <span>{label}</span>
          </a>
        ))}
      </nav>
      <a className="adults-door" href="#/teachers">
        Teachers
      </a>
    </>
  );
}

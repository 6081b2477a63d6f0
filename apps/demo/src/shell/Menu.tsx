import type { ReactElement } from 'react';
import { useSiteText } from '../text/useSiteText';
import { MENU_PICTURES } from './menu-pictures';
import type { Route } from './routes';

const ITEMS = ['scheme', 'flower', 'tiles', 'practice', 'snake', 'frog', 'animals'] as const;

/** The child's pictures, and beside them the adults' way in, which a phone has at the foot of the page. */
export function Menu({ route }: { route: Route }): ReactElement {
  const text = useSiteText();
  return (
    <>
      <nav className="menu" aria-label={text.menuName}>
        {ITEMS.map((to) => (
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
            <span key={text.language}>{text.menu[to]}</span>
          </a>
        ))}
      </nav>
      <a className="adults-door" href="#/teachers" hrefLang="en">
        {text.teachers}
      </a>
    </>
  );
}

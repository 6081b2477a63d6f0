import type { ReactElement } from 'react';
import type { AdultsRoute } from './routes';

/** Takes the place of the child's pictures on the adults' pages. */
export function AdultsMenu({ route }: { route: AdultsRoute }): ReactElement {
  const isProgress = route === 'progress';
  return (
    <nav className="adults-menu" aria-label="Main">
      <a href="#/teachers" aria-current={!isProgress || undefined}>
        Teachers
      </a>
      <a href="#/progress" aria-current={isProgress || undefined}>
        Progress
      </a>
      <a href="#/flower">Children&rsquo;s games</a>
    </nav>
  );
}

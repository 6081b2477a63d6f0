import { useLayoutEffect, type ReactElement, type ReactNode } from 'react';
import { guardDoubleTap } from '@learn-em/react';
import { useSiteText } from '../text/useSiteText';
import { isForAdults, setTitle, type Route } from './routes';

type PageProps = { route: Route; title: string; menu: ReactNode; children: ReactNode };

/** What every screen stands in: the site's name, a menu, and the links at the foot. */
export function Page({ route, title, menu, children }: PageProps): ReactElement {
  const text = useSiteText();
  // This runs before a screen's own effect, which may give a more exact title.
  useLayoutEffect(() => setTitle(title), [title]);

  return (
    <div
      className="site"
      data-route={route}
      data-for={isForAdults(route) ? 'adults' : 'children'}
      onClickCapture={guardDoubleTap}
    >
      <header>
        <h1 lang="en" dir="ltr">
          Learn &rsquo;Em
        </h1>
        {menu}
      </header>
      <main>{children}</main>
      <footer>
        {!isForAdults(route) && (
          <>
            <a className="adults-door" href="#/teachers" hrefLang="en">
              {text.teachers}
            </a>
            <a href="#/progress" hrefLang="en">
              {text.progress}
            </a>
          </>
        )}
        <a href="school.html" hrefLang="en">
          {text.schoolPage}
        </a>
        {import.meta.env.PROD && (
          <a href="storybook/" lang="en" dir="ltr">
            Storybook
          </a>
        )}
      </footer>
    </div>
  );
}

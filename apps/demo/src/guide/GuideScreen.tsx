import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { useHash } from '../shell/routes';
import { GrownUpNav } from '../teacher/GrownUpNav';
import { CHAPTERS } from './chapters';
import '../teacher/teacher.css';
import './guide.css';

function goTo(chapterId: string): void {
  const heading = document.getElementById(`guide-${chapterId}`);
  heading?.focus({ preventScroll: true });
  heading?.scrollIntoView();
}

/** A teacher's guide to a week. Each chapter has an address, such as `#/guide/friday`. */
export function GuideScreen(): ReactElement {
  const chapterId = useHash().split('/')[2] ?? '';
  useEffect(() => goTo(chapterId), [chapterId]);
  // A link far down this page would otherwise open the next one as far down.
  useLayoutEffect(() => () => scrollTo(0, 0), []);

  return (
    <div className="maker guide">
      <GrownUpNav page="guide" />
      <section className="page">
        <div className="maker-row maker-top">
          <h2>A teacher’s guide to a week</h2>
          <button type="button" className="pill" onClick={() => print()}>
            Print
          </button>
        </div>
        <p>
          You give out a link. The children practise a little each day, take a test and hand in. On Friday,
          one page shows who needs help and what to teach next. Nobody needs an account.
        </p>
        <nav aria-label="In this guide">
          <ul>
            {CHAPTERS.map(({ id, title }) => (
              <li key={id}>
                {/* The address does not change when the same chapter is pressed again. */}
                <a href={`#/guide/${id}`} onClick={() => id === chapterId && goTo(id)}>
                  {title}
                </a>
              </li>
            ))}
          </ul>
        </nav>
        <small>The pictures are of this site, with a made-up class.</small>
      </section>
      {CHAPTERS.map(({ id, title, text, pictures }) => (
        <section key={id} className="page guide-chapter">
          <div>
            <h3 id={`guide-${id}`} tabIndex={-1}>
              {title}
            </h3>
            {text}
          </div>
          {pictures && <div className="guide-pictures">{pictures}</div>}
        </section>
      ))}
    </div>
  );
}

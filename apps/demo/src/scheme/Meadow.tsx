import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Phrase } from '@learn-em/react';
import { Hear } from '../shell/Hear';
import { Hills } from './pictures';

type MeadowProps = {
  title: string;
  says: string;
  onward?: ReactNode;
  /** What `onward` says, to be read out after the sign. */
  onwardSays?: Phrase[];
  children?: ReactNode;
};

/** A page of the scheme: a sign and the way on under the sky, and whatever grows below. */
export function Meadow({ title, says, onward, onwardSays = [], children }: MeadowProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  // The link that led here has gone, and would take the keyboard's focus with it.
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <section className="meadow">
      <div className="meadow-sky">
        <Hills />
        <div className="meadow-sign">
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          <p key={says}>{says}</p>
          <Hear phrases={[title, says, ...onwardSays]} />
        </div>
        {onward}
      </div>
      {children}
    </section>
  );
}

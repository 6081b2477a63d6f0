import type { ReactElement } from 'react';
import { useSiteText } from '../text/useSiteText';
import { Hear } from './Hear';
import type { ChildrensRoute } from './routes';

/** Says which screen has opened, to a child who has everything read to her. It draws nothing. */
export function ScreenName({ route }: { route: ChildrensRoute }): ReactElement | null {
  const { titles } = useSiteText();
  // These read their own headings.
  if (route === 'scheme' || route === 'words') return null;
  return (
    <span hidden>
      <Hear phrases={[]} news={[titles[route]]} />
    </span>
  );
}

import type { ReactElement } from 'react';
import { ReadAloud, type ReadAloudProps } from '@learn-em/react';
import { useSiteText } from '../text/useSiteText';

/** Reads the site's own text aloud. What that text quotes from a list is English, as every built-in list is. */
export function Hear(props: ReadAloudProps): ReactElement {
  const { language } = useSiteText();
  return <ReadAloud className="hear" language="en" messages={{ language }} {...props} />;
}

import type { ReactElement } from 'react';
import type { Links } from './useLinks';
import { Copy, Way } from './Way';

/** The two ways into a page of the school's own. */
export function CodeWays({ links: { iframe, script } }: { links: Links }): ReactElement {
  return (
    <>
      <Way title="Iframe code" about="For a page in Canvas, Google Sites, SharePoint, Moodle or WordPress.">
        <Copy name="iframe code" text={iframe} />
      </Way>
      <Way title="Script snippet" about="For a school website, or any page that keeps scripts.">
        <Copy name="script snippet" text={script} />
      </Way>
    </>
  );
}

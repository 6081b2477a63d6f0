import type { ReactElement } from 'react';
import { Status } from './Status';

type Props = {
  page: number;
  pages: number;
  /** Which part is showing, such as "31 to 60 of 104". */
  place: string;
  /** What is being paged, where the screen has more than one pager. */
  of?: string;
  onTurn: (page: number) => void;
};

/** Previous and Next go round, so that neither is ever disabled while it has the focus. */
export function Pager({ page, pages, place, of, onTurn }: Props): ReactElement | null {
  if (pages < 2) return null;
  const turner = (label: string, step: number): ReactElement => (
    <button
      type="button"
      className="pill"
      aria-label={of && `${label} ${of}`}
      onClick={() => onTurn((page + pages + step) % pages)}
    >
      {label}
    </button>
  );
  return (
    <div className="maker-row maker-pages">
      {turner('Previous', -1)}
      <Status text={place} />
      {turner('Next', 1)}
    </div>
  );
}

import type { ReactElement } from 'react';
import { splitAtHyphens } from './hyphens';

/** A teacher's text, in which no line ends at the hyphen of "-ing" or "a-e". */
export function Unbroken({ children }: { children: string }): ReactElement {
  return (
    <>
      {splitAtHyphens(children).map((piece, at) =>
        at % 2 === 0 ? (
          piece
        ) : (
          <span key={at} className="le-unbroken">
            {piece}
          </span>
        ),
      )}
    </>
  );
}

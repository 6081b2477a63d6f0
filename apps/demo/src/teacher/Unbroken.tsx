import type { ReactElement } from 'react';

/** A longer piece might not fit a phone's line, so it is left free to break. */
const LONGEST = 16;

/** A title or a rule in which "-ing" and "a-e" never break at their hyphens. */
export function Unbroken({ text = '' }: { text: string | undefined }): ReactElement {
  return (
    // A browser's translation replaces text nodes, so new text gets a new element.
    <span key={text}>
      {text.split(/(\S*-\S*)/).map((piece, at) =>
        piece.includes('-') && piece.length <= LONGEST ? (
          <span key={at} style={{ whiteSpace: 'nowrap' }}>
            {piece}
          </span>
        ) : (
          piece
        ),
      )}
    </span>
  );
}

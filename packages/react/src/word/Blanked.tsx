import { Fragment, type ReactElement } from 'react';

/** Text with a blank between each piece and the next. `label` is read out for a blank. */
export function Blanked({ pieces, label }: { pieces: readonly string[]; label: string }): ReactElement {
  return (
    <>
      {pieces.map((piece, index) => (
        <Fragment key={index}>
          {index > 0 && (
            <span role="img" aria-label={label} className="le-blank">
              ___
            </span>
          )}
          {piece}
        </Fragment>
      ))}
    </>
  );
}

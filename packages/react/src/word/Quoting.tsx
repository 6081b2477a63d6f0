import type { ReactElement } from 'react';

type QuotingProps = {
  /** A word or a clue of the list, which the message may hold. */
  quote: string;
  language: string;
  children: string;
};

/** A message in which a piece of the list keeps its own language and direction, and is left alone by translation. */
export function Quoting({ quote, language, children }: QuotingProps): ReactElement {
  const at = quote ? children.lastIndexOf(quote) : -1;
  if (at < 0) return <>{children}</>;
  return (
    <>
      {children.slice(0, at)}
      <bdi lang={language} translate="no">
        {quote}
      </bdi>
      {children.slice(at + quote.length)}
    </>
  );
}

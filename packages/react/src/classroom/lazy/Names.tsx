import { Fragment, type ReactElement } from 'react';

type NamesProps = { items: readonly string[]; part?: string; language?: string };

/** Names or words with commas between, each kept apart from its neighbours' direction and from translation. */
export function Names({ items, part = 'pupil-name', language }: NamesProps): ReactElement {
  return (
    <span key={items.join()}>
      {items.map((item, at) => (
        <Fragment key={at}>
          {at > 0 && ', '}
          <bdi data-part={part} lang={language} translate="no">
            {item}
          </bdi>
        </Fragment>
      ))}
    </span>
  );
}

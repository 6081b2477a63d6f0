import type { ReactElement } from 'react';
import sizes from './pictures/sizes.json';

const FILES = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });

type Props = { name: keyof typeof sizes; alt: string };

/** One of the pictures that `npm run guide` takes. A phone gets the phone's own, whose text it can read. */
export function Screenshot({ name, alt }: Props): ReactElement {
  const { wide, phone } = sizes[name];
  return (
    <picture>
      <source
        media="screen and (max-width: 30em)"
        srcSet={FILES[`./pictures/${name}-phone.webp`]}
        {...phone}
      />
      <img src={FILES[`./pictures/${name}-wide.webp`]} alt={alt} {...wide} />
    </picture>
  );
}

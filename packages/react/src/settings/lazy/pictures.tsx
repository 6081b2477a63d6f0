// Each choice's picture, which shows what it does to a child who cannot read its name.
import type { ReactElement } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { Icon } from '../../frame/Icon';

export const FINGER = 'M9 14V4a2 2 0 0 1 4 0v6l6 1q2 .5 2 3l-1 8H10l-6-7q2-3 5 1';
export const WALKER = 'M13 2a2 2 0 1 0 .1 0zM12 9l-1 6-3 7M11 15l4 2v5M7 13l2-3 3-1 2 3 3 1';
export const ROCKET = 'M21 3q-9 0-13 9l4 4q9-4 9-13zM15 9v.1M8 12H3l4-5h4M12 16v5l5-4v-4M6 18l-3 3';
export const BOUNCING_BALL = 'M17 3a4 4 0 1 0 .1 0zM2 22h20M2 9q4 1 6 9q1-4 3-6';
export const RESTING_BALL = 'M12 12a4.5 4.5 0 1 0 .1 0zM2 22h20';

export function icons(...paths: string[]): ReactElement[] {
  return paths.map((path) => <Icon key={path} path={path} />);
}

/** Letters as a picture. The stylesheet draws them, so that nothing reads, translates or copies them. */
export function letters(text: string, fontSize: number, letterSpacing = 0): ReactElement {
  return <i data-letters={text} style={{ fontSize, letterSpacing }} />;
}

export function keys(text: string): ReactElement[] {
  return [...text].map((letter) => <i key={letter} className="le-sample-key" data-letters={letter} />);
}

export function keyboard(count: number): ReactElement {
  return (
    <span className="le-sample-keys" data-few={count < 10 ? '' : undefined}>
      {Array.from({ length: count }, (_, at) => (
        <i key={at} />
      ))}
    </span>
  );
}

export function chunks(...pieces: string[]): ReactElement[] {
  return pieces.map((piece, at) => <i key={at} className="le-sample-chunk" data-letters={piece} />);
}

/** A tiny game in the given colours. It is a root of its own, so the themes' own rules paint it. */
export function swatch(theme: PupilSettings['theme'], tint?: PupilSettings['tint']): ReactElement {
  return (
    <span
      className="learn-em le-swatch"
      data-swatch={tint ? 'tint' : 'theme'}
      data-theme={theme}
      data-tint={tint}
    >
      <i data-letters="Aa" />
    </span>
  );
}

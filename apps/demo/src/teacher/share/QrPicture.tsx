import type { ReactElement } from 'react';
import { encode } from 'uqr';

/** `size` is the number of squares across, with the white border that a camera needs. */
export type Qr = { size: number; path: string };

export function qrOf(link: string): Qr {
  const { size, data } = encode(link, { ecc: 'L', boostEcc: true, border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

type Props = { code: Qr; title: string; width?: string };

/** Black on white in every theme, for cameras. */
export function QrPicture({ code: { size, path }, title, width }: Props): ReactElement {
  return (
    <svg
      viewBox={`0 0 ${size} ${size}`}
      width={width}
      height={width}
      role="img"
      aria-label={`QR code for ${title}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}

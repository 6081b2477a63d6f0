import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';
import { isLocal, QR_DENSE } from './reach';

/** A link as a QR code that fills the height of the screen. It is black on white in every theme, for cameras. */
export function QrCode({ link, title }: { link: string; title: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const code = encode(link, { ecc: 'L', boostEcc: true, border: 4 });
    const squares = code.data.flatMap((row, y) =>
      row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
    );
    return { size: code.size, path: squares.join('') };
  }, [link]);

  return (
    <div className="maker-qr">
      <svg
        viewBox={`0 0 ${size} ${size}`}
        role="img"
        aria-label={`QR code for ${title}`}
        shapeRendering="crispEdges"
      >
        <rect width={size} height={size} fill="#fff" />
        <path d={path} fill="#000" />
      </svg>
      <div>
        <p className="maker-qr-title" dir="auto">
          {title}
        </p>
        <p>Point your camera at the code.</p>
        {link.length > QR_DENSE && (
          <p className="maker-note">
            This code is fine-grained, so pupils will need to come close. A shorter link makes a bolder code.
          </p>
        )}
        {isLocal(link) && (
          <p className="maker-note">This code leads to your own computer, so it will not open for pupils.</p>
        )}
      </div>
    </div>
  );
}

import { useMemo, type ReactElement } from 'react';
import { usePaperText } from '../paper/paper-text';
import { Unbroken } from '../Unbroken';
import { qrOf, QrPicture } from './QrPicture';
import { isLocal, QR_DENSE } from './reach';

/** A link as a QR code that fills the height of the screen. */
export function QrCode({ link, title: own }: { link: string; title?: string }): ReactElement {
  const code = useMemo(() => qrOf(link), [link]);
  const text = usePaperText();
  const title = own ?? text.spellings;

  return (
    <div className="maker-qr">
      <QrPicture code={code} title={title} />
      <div>
        <p className="maker-qr-title" dir="auto">
          <Unbroken text={title} />
        </p>
        <p lang={text.lang} dir={text.dir}>
          {text.pointCamera}
        </p>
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

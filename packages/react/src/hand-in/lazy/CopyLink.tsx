import { useRef, useState, type ReactElement } from 'react';
import { copyText } from '../../activity/copy-text';
import { Icon } from '../../frame/Icon';
import { LiveRegion } from '../../frame/LiveRegion';
import { Text } from '../../frame/Text';
import { PLAIN_INPUT } from '../../word/plain-input';
import type { HandInWaysMessages } from '../messages';

type CopyLinkProps = { link: string; onCopy: () => void; messages: Required<HandInWaysMessages> };

/** The link in a field, and a button that copies it. */
export function CopyLink({ link, onCopy, messages }: CopyLinkProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; isCopied: boolean; count: number }>();

  async function copy(button: HTMLElement): Promise<void> {
    const isCopied = await copyText(link, button);
    setTried((last) => ({ link, isCopied, count: (last?.count ?? 0) + 1 }));
    if (isCopied) onCopy();
    else field.current?.focus();
  }

  return (
    <>
      <label>
        <Text>{messages.handInSend}</Text>
        <input
          {...PLAIN_INPUT}
          ref={field}
          readOnly
          dir="ltr"
          className="le-field"
          data-part="hand-in-code"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
          onCopy={onCopy}
        />
      </label>
      <button
        type="button"
        className="le-button"
        data-part="hand-in-copy"
        onClick={(event) => copy(event.currentTarget)}
      >
        <Icon path="M9 9h11v12H9zM5 15H4V3h11v2" />
        <Text>{messages.handInCopy}</Text>
      </button>
      <LiveRegion id={tried?.count ?? 0} className="le-hand-in-note">
        {tried?.link === link && (tried.isCopied ? messages.handInCopied : messages.handInCopyByHand)}
      </LiveRegion>
    </>
  );
}

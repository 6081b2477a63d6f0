import { useRef, useState, type ReactElement } from 'react';
import { copyText } from '../../activity/copy-text';
import { Icon } from '../../frame/Icon';
import { COPY } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { PLAIN_INPUT } from '../../word/plain-input';
import type { HandInWaysMessages } from '../messages';
import { Note } from '../Note';

type CopyLinkProps = {
  link: string;
  onCopy: () => void;
  messages: Required<HandInWaysMessages> & { language?: string };
};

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
        <Icon path={COPY} />
        <Text>{messages.handInCopy}</Text>
      </button>
      <Note id={tried?.count ?? 0} messages={messages}>
        {tried?.link !== link ? '' : tried.isCopied ? messages.handInCopied : messages.handInCopyByHand}
      </Note>
    </>
  );
}

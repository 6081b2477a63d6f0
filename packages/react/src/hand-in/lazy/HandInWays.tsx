import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { filledForm } from '@learn-em/core/internal';
import { Button } from '../../frame/Button';
import { holdsFocus } from '../../frame/focus';
import { CROSS } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { mergeMessages } from '../../messages/messages';
import { ReadAloud } from '../../speech/ReadAloud';
import type { HandInWaysMessages } from '../messages';
import type { Destination, Work } from '../options';
import { CopyLink } from './CopyLink';
import { handInWaysMessages } from './english';
import { FormLink } from './FormLink';
import { qrSquares } from './qr-squares';
import { useCode } from './useCode';

type HandInWaysProps = Destination & {
  work: Work;
  name: string;
  /** How often Hand in has been pressed since this was last closed. Each press brings it into view. */
  presses: number;
  onClose: () => void;
  messages: HandInWaysMessages;
};

/** The code, in each of the ways that it can reach a teacher. It draws nothing while the name is empty. */
export function HandInWays({ work, name, presses, ...props }: HandInWaysProps): ReactElement | null {
  const messages = mergeMessages<Required<HandInWaysMessages> & { language?: string }>(
    handInWaysMessages,
    props.messages,
  );
  const root = useRef<HTMLDivElement>(null);
  const { signed, isFresh } = useCode(work, name);
  const code = signed?.code;
  const link = code && (props.handInUrl ?? '') + code;
  const qr = useMemo(() => link && qrSquares(link), [link]);

  const told = useRef('');
  function tellHost(): void {
    if (!code || !isFresh || told.current === code) return;
    told.current = code;
    props.onHandIn?.(signed.handIn, code);
  }

  const answered = useRef(0);
  useEffect(() => {
    if (!isFresh || !root.current || answered.current === presses) return;
    answered.current = presses;
    // After a slow fetch, the child may be busy somewhere else on the page.
    if (holdsFocus(root.current.parentElement)) {
      root.current.focus({ preventScroll: true });
      root.current.scrollIntoView?.({ block: 'nearest' });
    }
    tellHost();
  });

  if (!name || !signed?.handIn.name) return null;
  const form = code && props.formUrl && filledForm(props.formUrl, { code, name: signed.handIn.name });
  const heading = form ? messages.handInShowInstead : messages.handInShow;
  const label = form
    ? messages.handInForm
    : qr
      ? heading
      : link
        ? messages.handInSend
        : messages.handInNoCode;
  const phrases = [
    form && messages.handInForm,
    form && messages.handInFormHost(new URL(form).hostname),
    qr && heading,
    link ? messages.handInSend : messages.handInNoCode,
  ];
  return (
    // Focus lands on this and not on a button, which a held Enter would press.
    <div
      ref={root}
      role="group"
      aria-label={label}
      tabIndex={-1}
      className="le-ways"
      data-part="hand-in-ways"
    >
      {form && <FormLink href={form} onFollow={tellHost} messages={messages} />}
      {qr && (
        <svg
          viewBox={`0 0 ${qr.size} ${qr.size}`}
          role="img"
          aria-label={messages.handInPicture(name)}
          shapeRendering="crispEdges"
          data-part="hand-in-qr"
        >
          <rect width={qr.size} height={qr.size} fill="#fff" />
          <path d={qr.path} fill="#000" />
        </svg>
      )}
      <div className="le-row">
        <div className="le-said">
          {(qr || !link) && (
            <p>
              <Text>{qr ? heading : messages.handInNoCode}</Text>
            </p>
          )}
          <ReadAloud {...{ phrases, messages }} newsId={presses} />
        </div>
        {link && <CopyLink link={link} onCopy={tellHost} messages={messages} />}
        <Button part="hand-in-close" icon={CROSS} onClick={props.onClose}>
          {messages.handInDone}
        </Button>
      </div>
    </div>
  );
}

import type { ReactElement } from 'react';
import { Icon } from '../../frame/Icon';
import { PAPER_PLANE } from '../../frame/icons';
import { Text } from '../../frame/Text';
import type { HandInWaysMessages } from '../messages';

type FormLinkProps = { href: string; onFollow: () => void; messages: Required<HandInWaysMessages> };

/** A plain link, so that nothing reaches the form's host until the child follows it. */
export function FormLink({ href, onFollow, messages }: FormLinkProps): ReactElement {
  return (
    <div>
      <a
        className="le-button le-primary"
        data-part="hand-in-form"
        href={href}
        target="_blank"
        rel="noopener noreferrer"
        onClick={onFollow}
      >
        <Icon path={PAPER_PLANE} />
        <Text>{messages.handInForm}</Text>
      </a>
      <p>
        <Text>{messages.handInFormHost(new URL(href).hostname)}</Text>
      </p>
    </div>
  );
}

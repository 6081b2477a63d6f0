import type { ReactElement } from 'react';
import { Icon } from '../../frame/Icon';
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
        <Icon path="M21 3 3 10l7 4 4 7zM21 3 10 14" />
        <Text>{messages.handInForm}</Text>
      </a>
      <p>
        <Text>{messages.handInFormHost(new URL(href).hostname)}</Text>
      </p>
    </div>
  );
}

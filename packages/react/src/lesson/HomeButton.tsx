import type { ReactElement } from 'react';
import { Icon } from '../frame/Icon';
import { HOUSE } from '../frame/icons';
import type { HomeMessages } from './messages';

type HomeButtonProps = { messages: HomeMessages; onHome: () => void };

export function HomeButton({ messages, onHome }: HomeButtonProps): ReactElement {
  return (
    <button
      type="button"
      className="le-button"
      data-part="home"
      aria-label={messages.lessonHome}
      title={messages.lessonHome}
      onClick={() => onHome()}
    >
      <Icon path={HOUSE} />
    </button>
  );
}

/** The bar of a screen that is no game. It takes focus, so that a screen reader names the screen. */
export function HomeBar({ title, ...props }: HomeButtonProps & { title: string }): ReactElement {
  return (
    <div
      className="le-card le-activity-bar"
      role="group"
      tabIndex={-1}
      aria-label={title}
      data-part="progress"
    >
      <HomeButton {...props} />
      <bdi key={title}>{title}</bdi>
    </div>
  );
}

import type { ReactElement } from 'react';
import { LiveRegion } from '../frame/LiveRegion';
import { ReadAloud } from '../speech/ReadAloud';

type NoteProps = {
  /** Changes with each press, so that the same note is heard again. */
  id: string | number;
  children: string;
  /** Spoken after the note, or in its place. */
  guide?: string | false;
  messages: { language?: string };
};

/** What came of a press, for the eye, a screen reader and the voice. */
export function Note({ id, children, guide, messages }: NoteProps): ReactElement {
  return (
    <div className="le-said">
      <LiveRegion id={id} className="le-hand-in-note">
        {children}
      </LiveRegion>
      <ReadAloud phrases={[children, guide]} newsId={children && id} messages={messages} />
    </div>
  );
}

import type { ReactElement } from 'react';
import { ReadAloud } from '@learn-em/react';
import { activityMessages, gradebookMessages, Text, useMessages } from '@learn-em/react/internal';

const DEFAULTS = [activityMessages, gradebookMessages];

type NoticeKey = 'runNotKept' | keyof typeof gradebookMessages;

/** Tells the child what becomes of her work, when it is not what she would expect. It goes above the game. */
export function Notice({ says }: { says: NoticeKey | false | undefined }): ReactElement {
  const messages = useMessages<Record<NoticeKey, string>>(DEFAULTS, undefined);
  return (
    <div className="le-notice" aria-live="polite" data-part="notice">
      {says && (
        <>
          <Text>{messages[says]}</Text>
          <ReadAloud phrases={[messages[says]]} />
        </>
      )}
    </div>
  );
}

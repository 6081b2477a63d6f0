import { useLayoutEffect, useState, type ReactElement } from 'react';
import { ReadAloud } from '@learn-em/react';
import { AGAIN, Button, pupilBarMessages, Text, useMessages } from '@learn-em/react/internal';
import { fetchRest } from './rest';

/** A school's filter may hold a request open for ever. A script that comes later than this still starts. */
const PATIENCE_MS = 8000;

const DEFAULTS = [pupilBarMessages];

/** For a child who has got ahead of the link's second script, or whose connection has dropped. */
export function WaitingForRest({ className = 'le-problem' }: { className?: string }): ReactElement {
  const messages = useMessages<typeof pupilBarMessages>(DEFAULTS, undefined);
  const [tries, setTries] = useState(0);
  const [failedTry, setFailedTry] = useState<number>();
  useLayoutEffect(() => {
    const giveUp = (): void => setFailedTry((last = 0) => Math.max(last, tries));
    const timer = setTimeout(giveUp, PATIENCE_MS);
    fetchRest(tries > 0).catch(giveUp);
    return () => clearTimeout(timer);
  }, [tries]);

  const hasFailed = failedTry === tries;
  const text = hasFailed ? messages.partNotLoaded : messages.settingsLoading;
  return (
    <div className={`le-card le-row ${className}`} data-part="rest-waiting">
      <span role="status">
        <Text>{text}</Text>
      </span>
      {failedTry !== undefined && (
        <>
          <ReadAloud phrases={[text]} />
          <Button part="try-again" icon={AGAIN} isPrimary onClick={() => setTries(tries + 1)}>
            {messages.settingsTryAgain}
          </Button>
        </>
      )}
    </div>
  );
}

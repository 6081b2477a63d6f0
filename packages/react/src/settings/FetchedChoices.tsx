import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '../frame/Button';
import { AGAIN } from '../frame/icons';
import { Text } from '../frame/Text';
import { ReadAloud } from '../speech/ReadAloud';
import type { ChoicesProps } from './lazy';
import { loadSettings, type LazySettings } from './load-settings';

/** A school's filter may hold a request open for ever. */
const PATIENCE_MS = 8000;

let arrived: LazySettings | undefined;

/** Every setting, or only the languages, once their code has come. */
export function FetchedChoices({
  part,
  ...props
}: ChoicesProps & { part: keyof LazySettings }): ReactElement {
  const { messages } = props;
  const [code, setCode] = useState<LazySettings>();
  const [{ tries, hasFailed }, setRequest] = useState({ tries: 0, hasFailed: false });
  useEffect(() => {
    const giveUp = (): void => setRequest({ tries, hasFailed: true });
    const timer = setTimeout(giveUp, PATIENCE_MS);
    Promise.resolve(arrived ?? loadSettings())
      .then((lazy) => setCode((arrived = lazy)), giveUp)
      .finally(() => clearTimeout(timer));
    return () => clearTimeout(timer);
  }, [tries]);

  const Choices = code?.[part];
  if (Choices) return <Choices {...props} />;
  const text = hasFailed ? messages.settingsNotLoaded : messages.settingsLoading;
  return (
    <div className="le-row le-settings-waiting" data-part="settings-waiting">
      <span role="status">
        <Text>{text}</Text>
      </span>
      {hasFailed && (
        <>
          <ReadAloud phrases={[text]} messages={messages} />
          <Button
            part="try-again"
            icon={AGAIN}
            onClick={() => setRequest({ tries: tries + 1, hasFailed: false })}
          >
            {messages.settingsTryAgain}
          </Button>
        </>
      )}
    </div>
  );
}

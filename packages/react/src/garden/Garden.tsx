import { forwardRef, useState } from 'react';
import { Button } from '../frame/Button';
import { guardDoubleTap } from '../frame/double-tap';
import { AGAIN } from '../frame/icons';
import { ownKeys } from '../frame/own-keys';
import type { Published } from '../frame/props';
import { Text } from '../frame/Text';
import { useRoot } from '../frame/useRoot';
import { languageAttributes } from '../messages/direction';
import { useMessages } from '../messages/useMessages';
import { useSettings } from '../provider/useSettings';
import { ReadAloud } from '../speech/ReadAloud';
import { gardenWaitingMessages, type GardenMessages, type GardenWaitingMessages } from './messages';
import { pageStore } from './page-store';
import type { GardenProps } from './props';
import { useGardenCode } from './useGardenCode';

const DEFAULTS = [gardenWaitingMessages];

/** What a child's spelling has earned: her visitors, the plants that she chose, her words, and what comes next. */
export const Garden: Published<GardenProps> = /* @__PURE__ */ forwardRef<HTMLDivElement, GardenProps>(
  function Garden(props, ref) {
    const messages = useMessages<GardenWaitingMessages & Partial<GardenMessages>>(DEFAULTS, props.messages);
    const settings = { readAloud: 'on-tap' as const, ...useSettings(props.settings) };
    const [attempt, setAttempt] = useState(1);
    const { code, hasFailed } = useGardenCode(attempt);
    const Page = props.loading ? undefined : code?.GardenPage;
    const waiting = hasFailed ? messages.gardenNotLoaded : messages.gardenLoading;
    const root = useRoot(props, {
      className: 'le-own-garden',
      ...languageAttributes(messages.language),
      'data-part': 'garden',
      'data-status': Page ? 'ready' : hasFailed ? 'failed' : 'loading',
      onClickCapture: guardDoubleTap,
      ...ownKeys(),
    });
    return (
      <div ref={ref} {...root}>
        {Page ? (
          <Page key={props.learnerId} pageStore={pageStore} {...props} {...{ messages, settings }} />
        ) : (
          <div className="le-row le-garden-waiting">
            <p role="status" className="le-card">
              <Text>{waiting}</Text>
            </p>
            {hasFailed && (
              <>
                <ReadAloud phrases={[waiting]} {...{ messages, settings }} />
                <Button part="retry" icon={AGAIN} onClick={() => setAttempt(attempt + 1)}>
                  {messages.gardenRetry}
                </Button>
              </>
            )}
            {props.children}
          </div>
        )}
      </div>
    );
  },
);

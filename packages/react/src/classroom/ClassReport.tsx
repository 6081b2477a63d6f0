import { forwardRef, useEffect, useState } from 'react';
import type { Published } from '../frame/props';
import { Text } from '../frame/Text';
import { useRoot } from '../frame/useRoot';
import { useMessages } from '../messages/useMessages';
import type { ClassReportProps } from './props';
import { waitingMessages, type WaitingMessages } from './waiting-messages';

const DEFAULTS = [waitingMessages];

/** A class's week on one page, for its teacher: who has not handed in, who needs help, and what to teach next. */
export const ClassReport: Published<ClassReportProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  ClassReportProps
>(function ClassReport(props, ref) {
  const messages = useMessages<WaitingMessages>(DEFAULTS, props.messages);
  // The report needs the sounds, which must stay out of a host's first download.
  const [code, setCode] = useState<typeof import('./lazy/Report') | 'failed'>();
  useEffect(() => {
    import('./lazy/Report').then(setCode, () => setCode('failed'));
  }, []);
  const Report = typeof code === 'object' && !props.loading ? code.Report : undefined;
  const waiting = code === 'failed' ? 'failed' : 'loading';
  const root = useRoot(props, {
    className: 'le-class',
    lang: 'en',
    'data-part': 'class-report',
    'data-status': !Report ? waiting : props.handIns?.length ? 'ready' : 'empty',
  });
  return (
    <div ref={ref} {...root}>
      {Report ? (
        <Report {...props} />
      ) : (
        <p role="status">
          <Text>{code === 'failed' ? messages.classFailed : messages.classLoading}</Text>
        </p>
      )}
    </div>
  );
});

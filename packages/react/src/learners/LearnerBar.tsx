import {
  forwardRef,
  useCallback,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
  type KeyboardEvent,
} from 'react';
import { guardDoubleTap } from '../frame/double-tap';
import { focusWithin, holdsFocus } from '../frame/focus';
import { InsideRoot } from '../frame/InsideRoot';
import { ownKeys } from '../frame/own-keys';
import type { CommonProps, Published } from '../frame/props';
import { Confirm } from '../frame/Confirm';
import { Icon } from '../frame/Icon';
import { NEW_FACE, TWO_FACES } from '../frame/icons';
import { Text } from '../frame/Text';
import { useRoot } from '../frame/useRoot';
import { languageAttributes } from '../messages/direction';
import { useMessages } from '../messages/useMessages';
import { ReadAloud } from '../speech/ReadAloud';
import { LearnerChooser } from './LearnerChooser';
import { learnerMessages, type LearnerMessages } from './messages';
import { nameOf } from '../store/roster';
import { useDismissal } from './useDismissal';
import type { UseLearnersResult } from './useLearners';

export type LearnerBarProps = CommonProps<LearnerMessages & { language: string }> & {
  /** What `useLearners` returned. */
  learners: UseLearnersResult;
};

const DEFAULTS = [learnerMessages];

/** One line that says who is playing, and lets another child take over. */
export const LearnerBar: Published<LearnerBarProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  LearnerBarProps
>(function LearnerBar({ learners, ...props }, ref) {
  const messages = useMessages<Required<LearnerMessages> & { language?: string }>(DEFAULTS, props.messages);
  const { learner, status, unclaimed } = learners;
  const [opener, setOpener] = useState<'keep' | 'hand-over'>();
  const root = useRef<HTMLDivElement>(null);
  useImperativeHandle(ref, () => root.current as HTMLDivElement, []);
  const [offers, setOffers] = useState({ seen: learners.nameOffers, isNew: false });
  if (offers.seen !== learners.nameOffers) {
    setOffers({ seen: learners.nameOffers, isNew: true });
    if (!learner) setOpener('keep');
  }
  useEffect(() => {
    if (offers.isNew) root.current?.querySelector<HTMLElement>('[data-part=keep-garden]')?.focus();
  }, [offers]);
  const dismiss = useCallback(() => setOpener(undefined), []);
  useDismissal(root, opener && dismiss);
  const hasFailed = status === 'failed';
  const warning = hasFailed ? messages.notKept : learners.isTemporary && messages.mayForget;
  const hasChoices = !hasFailed || learners.learners.length > 0;

  function close(): void {
    setOpener(undefined);
    focusWithin(root.current, '[data-part=not-you]');
  }

  function handOver(): void {
    // Nothing changes until somebody is chosen, in case the tap was a slip.
    if (hasChoices) setOpener(opener === 'hand-over' ? undefined : 'hand-over');
    else learners.choose();
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (opener && key === 'Escape') close();
    // The chooser lies over the game, and must not hide a control that is tabbed to.
    if (opener && key === 'Tab') setTimeout(() => holdsFocus(root.current) || setOpener(undefined));
  }

  const attributes = useRoot(props, {
    className: 'le-learner',
    ...languageAttributes(messages.language),
    'data-part': 'learner-bar',
    'data-asking': unclaimed && '',
    'data-warning': learners.isTemporary ? '' : undefined,
    'data-failed': hasFailed ? '' : undefined,
    onClickCapture: guardDoubleTap,
    ...ownKeys(onKeyDown),
  });
  return (
    <div ref={root} {...attributes}>
      <InsideRoot settings={props.settings}>
        {warning && (
          <small className="le-card le-said" data-part={hasFailed ? undefined : 'may-forget'}>
            <span key={warning} role={hasFailed ? 'alert' : 'status'}>
              {warning}
            </span>
            <ReadAloud phrases={[warning]} messages={messages} />
          </small>
        )}
        {learner ? (
          <bdi key={nameOf(learner)} className="le-card" data-part="learner" translate="no">
            {nameOf(learner)}
          </bdi>
        ) : (
          !hasFailed && (
            <button
              type="button"
              className="le-button"
              data-part="keep-garden"
              aria-expanded={opener === 'keep'}
              onClick={() => setOpener(opener === 'keep' ? undefined : 'keep')}
            >
              <Icon path={NEW_FACE} />
              <Text>{messages.keepGarden}</Text>
            </button>
          )
        )}
        <button
          type="button"
          className="le-button"
          data-part="not-you"
          aria-expanded={hasChoices ? opener === 'hand-over' : undefined}
          onClick={handOver}
        >
          <Icon path={TWO_FACES} />
          <Text>{messages.notYou}</Text>
        </button>
        {unclaimed && (
          <Confirm
            part="guest-words"
            messages={messages}
            yes={messages.guestWordsMine}
            no={unclaimed.isKept ? messages.guestWordsNo : messages.guestWordsNotMine}
            onAnswer={(isMine) => {
              close();
              void unclaimed.answer(isMine);
            }}
          >
            {messages.guestWords(unclaimed.words)}
          </Confirm>
        )}
        {opener && (
          <LearnerChooser
            isSameChild={opener === 'keep'}
            learners={learners}
            messages={messages}
            onClose={close}
          />
        )}
      </InsideRoot>
    </div>
  );
});

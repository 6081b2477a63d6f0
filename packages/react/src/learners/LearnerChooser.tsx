import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../frame/Button';
import { Confirm } from '../frame/Confirm';
import { Icon } from '../frame/Icon';
import { CROSS, GUEST, PENCIL, TICK } from '../frame/icons';
import { classes } from '../frame/props';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { ReadAloud } from '../speech/ReadAloud';
import { useReadAloud } from '../speech/useReadAloud';
import { PLAIN_INPUT } from '../word/plain-input';
import type { LearnerMessages } from './messages';
import { PICTURES } from './pictures';
import { hasGuestWeek } from '../store/lessons';
import { MAX_NAME_LENGTH, nameOf } from '../store/roster';
import type { UseLearnersResult } from './useLearners';

type LearnerChooserProps = {
  learners: UseLearnersResult;
  /** The guest who has been playing is the one choosing, so their words go with them. */
  isSameChild: boolean;
  messages: Required<LearnerMessages> & { language?: string };
  onClose: () => void;
};

/** Pick yourself from those who have a garden here, or start one. */
export function LearnerChooser({
  learners,
  isSameChild,
  messages,
  onClose,
}: LearnerChooserProps): ReactElement {
  const [who, setWho] = useState({ name: '', picture: '' });
  const [state, setState] = useState<'pickNameOrPicture' | 'learnerTaken' | 'notKept' | 'adding'>();
  const [isAsking, setAsking] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  useKeptFocus(root, isAsking, '[data-part=guest-week-yes]');

  const trouble = state && state !== 'adding' && messages[state];
  const known = learners.learners.length > 0 && messages.learnersGuideKnown;
  const guide = [messages.whoIsPlaying, known, messages.newLearner, messages.learnersGuideNew];
  const { read } = useReadAloud({ phrases: [], messages });

  function tapPicture(picture: string): void {
    const isChosen = picture !== who.picture;
    setWho({ ...who, picture: isChosen ? picture : '' });
    if (isChosen) read([messages.learnerPicture(picture), messages.learnersGuideNew]);
  }

  async function add(): Promise<void> {
    const name = nameOf(who).toLowerCase();
    if (state === 'adding') return;
    if (!name) return setState('pickNameOrPicture');
    if (learners.learners.some((one) => nameOf(one).toLowerCase() === name)) return setState('learnerTaken');
    setState('adding');
    const added = await learners.add(who, isSameChild);
    if (!added) setState('notKept');
    else if (isSameChild) onClose();
    else choose(added.id);
  }

  function choose(id?: string): void {
    if (id ? id !== learners.learner?.id : !isSameChild) learners.choose(id);
    onClose();
  }

  /** A new guest starts clean, and a week is too much to lose by a slip. */
  function chooseGuest(): void {
    if (!isSameChild && hasGuestWeek()) setAsking(true);
    else choose();
  }

  function answer(isSameGuest: boolean): void {
    if (!isSameGuest) return choose();
    if (learners.learner) learners.resumeGuest?.();
    onClose();
  }

  async function pick(id: string): Promise<void> {
    if (!isSameChild || !learners.claim) choose(id);
    else if (await learners.claim(id)) onClose();
    else setState('notKept');
  }

  if (isAsking) {
    return (
      <div ref={root} className="le-card le-chooser" data-part="learners">
        <Confirm
          part="guest-week"
          messages={messages}
          yes={messages.guestWordsMine}
          no={messages.guestWordsNotMine}
          onAnswer={answer}
        >
          {messages.guestWeek}
        </Confirm>
        <Button part="guest-week-close" icon={CROSS} onClick={onClose}>
          {messages.closeLearners}
        </Button>
      </div>
    );
  }
  return (
    <div
      ref={root}
      role="group"
      aria-label={messages.whoIsPlaying}
      className="le-card le-chooser"
      data-part="learners"
    >
      <div className="le-said">
        <p>
          <Text>{messages.whoIsPlaying}</Text>
        </p>
        <ReadAloud
          phrases={[trouble, ...guide]}
          news={trouble ? [trouble] : state ? [] : guide}
          messages={messages}
        />
      </div>
      <div className="le-row" translate="no">
        {learners.learners.map((one) => (
          <button key={one.id} type="button" className="le-button" onClick={() => pick(one.id)}>
            <bdi>{nameOf(one)}</bdi>
          </button>
        ))}
        <button type="button" className="le-button" data-part="guest" onClick={chooseGuest}>
          <Icon path={GUEST} />
          <Text>{messages.guest}</Text>
        </button>
      </div>
      <p>{messages.newLearner}</p>
      <div className="le-row">
        {PICTURES.map((picture) => (
          <button
            key={picture}
            type="button"
            className={classes('le-button', picture === who.picture && 'le-primary')}
            aria-pressed={picture === who.picture}
            title={messages.learnerPicture(picture)}
            onClick={() => tapPicture(picture)}
          >
            {picture}
          </button>
        ))}
      </div>
      <label className="le-row">
        <Icon path={PENCIL} />
        <Text>{messages.nickname}</Text>
        <input
          {...PLAIN_INPUT}
          className="le-field"
          dir="auto"
          size={12}
          maxLength={MAX_NAME_LENGTH}
          value={who.name}
          onChange={(event) => setWho({ ...who, name: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void add();
          }}
        />
      </label>
      {trouble && (
        <p key={state} role="alert">
          {trouble}
        </p>
      )}
      <div className="le-row">
        <button type="button" className="le-button" onClick={onClose}>
          <Icon path={CROSS} />
          <Text>{messages.closeLearners}</Text>
        </button>
        <button type="button" className="le-button le-primary" data-part="add-learner" onClick={add}>
          <Icon path={TICK} />
          <Text>{messages.keepGarden}</Text>
        </button>
      </div>
    </div>
  );
}

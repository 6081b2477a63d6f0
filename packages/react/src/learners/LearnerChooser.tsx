import { useRef, useState, type ReactElement } from 'react';
import { Button } from '../frame/Button';
import { Confirm } from '../frame/Confirm';
import { classes } from '../frame/props';
import { Text } from '../frame/Text';
import { useKeptFocus } from '../frame/useKeptFocus';
import { PLAIN_INPUT } from '../word/plain-input';
import type { LearnerMessages } from './messages';
import { hasGuestWeek } from '../store/lessons';
import { MAX_NAME_LENGTH, nameOf } from '../store/roster';
import type { UseLearnersResult } from './useLearners';

const PICTURES = '🦊🐸🐼🦁🐙🦋🐢🦉🐝🐳🦄🚀';

type LearnerChooserProps = {
  learners: UseLearnersResult;
  /** The guest who has been playing is the one choosing, so their words go with them. */
  isSameChild: boolean;
  messages: Required<LearnerMessages>;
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
          yes={messages.guestWordsMine}
          no={messages.guestWordsNotMine}
          onAnswer={answer}
        >
          {messages.guestWeek}
        </Confirm>
        <Button part="guest-week-close" onClick={onClose}>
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
      <p>{messages.whoIsPlaying}</p>
      <div className="le-row" translate="no">
        {learners.learners.map((one) => (
          <button key={one.id} type="button" className="le-button" onClick={() => pick(one.id)}>
            <bdi>{nameOf(one)}</bdi>
          </button>
        ))}
        <button type="button" className="le-button" data-part="guest" onClick={chooseGuest}>
          <Text>{messages.guest}</Text>
        </button>
      </div>
      <p>{messages.newLearner}</p>
      <div className="le-row">
        {[...PICTURES].map((picture) => (
          <button
            key={picture}
            type="button"
            className={classes('le-button', picture === who.picture && 'le-primary')}
            aria-pressed={picture === who.picture}
            onClick={() => setWho({ ...who, picture: picture === who.picture ? '' : picture })}
          >
            {picture}
          </button>
        ))}
      </div>
      <label className="le-row">
        <Text>{messages.nickname}</Text>
        <input
          {...PLAIN_INPUT}
          className="le-field"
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
      {state && state !== 'adding' && (
        <p key={state} role="alert">
          {messages[state]}
        </p>
      )}
      <div className="le-row">
        <button type="button" className="le-button" onClick={onClose}>
          <Text>{messages.closeLearners}</Text>
        </button>
        <button type="button" className="le-button le-primary" data-part="add-learner" onClick={add}>
          <Text>{messages.keepGarden}</Text>
        </button>
      </div>
    </div>
  );
}

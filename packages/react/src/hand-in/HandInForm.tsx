import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Icon } from '../frame/Icon';
import { ENVELOPE, PENCIL } from '../frame/icons';
import { Text } from '../frame/Text';
import { mergeMessages } from '../messages/messages';
import { PLAIN_INPUT } from '../word/plain-input';
import { loadHandIn, type LazyHandIn } from './load-hand-in';
import { handInFormMessages, type HandInFormMessages, type HandInMessages } from './messages';
import { Note } from './Note';
import type { Destination, Work } from './options';
import { SignWithPicture } from './SignWithPicture';

type HandInFormProps = Destination & {
  /** Without it there is no Hand in, only the name and `children`. */
  work: Work | undefined;
  name: string;
  onNameChange: (name: string) => void;
  messages: HandInMessages;
  /** Other buttons that use the name, and what one of them has to say. */
  children?: ReactNode;
  note?: string;
  autoOpen?: boolean;
  /** No summary above it says how to hand in. */
  isAlone?: boolean;
};

/** A school's filter may hold a request open for ever. */
const PATIENCE_MS = 8000;

/** A name and the Hand in button, which fetches the rest. Its parent is a row. */
export function HandInForm({ work, name, onNameChange, children, ...props }: HandInFormProps): ReactElement {
  const messages = mergeMessages<Required<HandInFormMessages>>(handInFormMessages, props.messages);
  const field = useRef<HTMLInputElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  const [lazy, setLazy] = useState<LazyHandIn>();
  const [presses, setPresses] = useState(0);
  const [trouble, setTrouble] = useState<{ text: 'handInNeedsName' | 'handInFailed'; id: number }>();
  const say = (text: 'handInNeedsName' | 'handInFailed'): void =>
    setTrouble((last) => ({ text, id: (last?.id ?? 0) + 1 }));
  const signature = name.trim();

  function handIn(): void {
    // Safari does not focus a button that is tapped.
    (signature ? button : field).current?.focus();
    if (!signature) return say('handInNeedsName');
    setTrouble(undefined);
    setPresses(presses + 1);
    if (lazy) return;
    const timer = setTimeout(say, PATIENCE_MS, 'handInFailed');
    void loadHandIn()
      .then(setLazy, () => say('handInFailed'))
      .then(() => clearTimeout(timer));
  }

  const isToOpen = useRef(props.autoOpen);
  useEffect(() => {
    if (isToOpen.current) handIn();
    isToOpen.current = false;
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !work) return;
    event.preventDefault();
    handIn();
  }

  function close(): void {
    setPresses(0);
    button.current?.focus();
  }

  // The pictures stay until she hands in, so that nothing moves under her finger.
  const offersPictures = trouble?.text === 'handInNeedsName';
  const needsName = !signature && offersPictures;
  const said =
    (needsName || (!lazy && trouble?.text === 'handInFailed')) && trouble && messages[trouble.text];
  const isGuided = !!props.isAlone && !props.autoOpen && !trouble && presses === 0;
  const guide = needsName ? messages.handInPickPicture : isGuided && messages.handInGuide;
  return (
    <>
      <label className="le-row">
        <Icon path={PENCIL} />
        <Text>{messages.summaryName}</Text>
        <input
          {...PLAIN_INPUT}
          ref={field}
          className="le-field"
          data-part="name"
          autoCapitalize="words"
          dir="auto"
          maxLength={60}
          aria-invalid={needsName}
          value={name}
          onChange={(event) => onNameChange(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </label>
      {work && (
        <button
          ref={button}
          type="button"
          className="le-button le-primary"
          data-part="hand-in"
          aria-busy={presses > 0 && !lazy && !said}
          onClick={handIn}
        >
          <Icon path={ENVELOPE} />
          <Text>{messages.handIn}</Text>
        </button>
      )}
      {children}
      <Note id={`${trouble?.id} ${props.note}`} guide={guide} messages={messages}>
        {[said, props.note].filter(Boolean).join(' ')}
      </Note>
      {offersPictures && <SignWithPicture {...{ name, onNameChange, messages }} />}
      {work && lazy && presses > 0 && (
        <lazy.HandInWays {...props} {...{ work, presses }} name={signature} onClose={close} />
      )}
    </>
  );
}

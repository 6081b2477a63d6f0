import { forwardRef } from 'react';
import { guardDoubleTap } from '../frame/double-tap';
import { InsideRoot } from '../frame/InsideRoot';
import { ownKeys } from '../frame/own-keys';
import type { CommonProps, Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { languageAttributes } from '../messages/direction';
import { useMessages } from '../messages/useMessages';
import { HandInForm } from './HandInForm';
import { handInFormMessages, type HandInFormMessages, type HandInMessages } from './messages';
import type { Destination, Work } from './options';
import { useName } from './useName';

export type HandInPanelProps = CommonProps<HandInMessages> &
  Destination & {
    /** The child's work. The panel adds her name and the time. */
    handIn: Work;
    /** Fills in the name, which the child can still change. */
    name?: string;
    /** Takes focus and presses Hand in on mount, for a child who has asked to hand in already. */
    autoOpen?: boolean;
  };

const DEFAULTS = [handInFormMessages];

/** Asks for a child's name, and then shows her work as a QR code, a link, and a link to the school's form. */
export const HandInPanel: Published<HandInPanelProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  HandInPanelProps
>(function HandInPanel(props, ref) {
  const { handIn, formUrl, handInUrl, onHandIn, autoOpen } = props;
  const messages = useMessages<Required<HandInFormMessages>>(DEFAULTS, props.messages);
  const [name, setName] = useName(props.name);
  const attributes = useRoot(props, {
    className: 'le-part le-card le-row le-hand-in',
    ...languageAttributes(messages.language),
    'data-part': 'hand-in-panel',
    onClickCapture: guardDoubleTap,
    ...ownKeys(),
  });
  return (
    <div ref={ref} {...attributes}>
      <InsideRoot settings={props.settings}>
        <HandInForm
          {...{ name, formUrl, handInUrl, onHandIn, autoOpen, messages }}
          work={handIn}
          isAlone
          onNameChange={setName}
        />
      </InsideRoot>
    </div>
  );
});

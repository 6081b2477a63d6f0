import type { ReactElement } from 'react';
import { classes } from '../frame/props';
import { Text } from '../frame/Text';
import { PICTURES } from '../learners/pictures';
import { useReadAloud } from '../speech/useReadAloud';
import type { HandInFormMessages } from './messages';

type SignWithPictureProps = {
  name: string;
  onNameChange: (name: string) => void;
  messages: Required<HandInFormMessages>;
};

/** The learners' pictures, one of which stands for the name of a child who cannot write. */
export function SignWithPicture({ name, onNameChange, messages }: SignWithPictureProps): ReactElement {
  const { read } = useReadAloud({ phrases: [], messages });

  function sign(picture: string): void {
    onNameChange(picture);
    read([messages.learnerPicture(picture)]);
  }

  return (
    <div role="group" aria-label={messages.summaryName} className="le-row le-sign" data-part="name-pictures">
      <p>
        <Text>{messages.handInPickPicture}</Text>
      </p>
      {PICTURES.map((picture) => (
        <button
          key={picture}
          type="button"
          className={classes('le-button', picture === name && 'le-primary')}
          aria-pressed={picture === name}
          title={messages.learnerPicture(picture)}
          onClick={() => sign(picture)}
        >
          {picture}
        </button>
      ))}
    </div>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { Icon } from '../frame/Icon';
import { LiveRegion } from '../frame/LiveRegion';
import { Text } from '../frame/Text';
import { PLAIN_INPUT } from '../word/plain-input';
import { copyText } from './copy-text';
import { printText } from './print-text';
import { reportText, type Report } from './report';

type HandInProps = {
  report: Report;
  name: string;
  onNameChange: (name: string) => void;
  /** The summary has been copied. Printing does not count, since a browser never says whether it was cancelled. */
  onHandIn: () => void;
};

/** A name, and the buttons that copy or print the summary. */
export function HandIn({ report, name, onNameChange, onHandIn }: HandInProps): ReactElement {
  const { messages } = report;
  const [note, setNote] = useState<'summaryCopied' | 'summaryCopyByHand'>();
  const copyButton = useRef<HTMLButtonElement>(null);
  const text = reportText(report, name, new Date().toLocaleDateString(undefined, { dateStyle: 'long' }));

  async function copy(): Promise<void> {
    setNote(undefined);
    const isCopied = await copyText(text, copyButton.current as HTMLElement);
    setNote(isCopied ? 'summaryCopied' : 'summaryCopyByHand');
    if (isCopied) onHandIn();
  }

  return (
    <div className="le-card le-row le-hand-in">
      <label className="le-row">
        <Text>{messages.summaryName}</Text>
        <input
          {...PLAIN_INPUT}
          className="le-field"
          data-part="name"
          autoCapitalize="words"
          maxLength={60}
          value={name}
          onChange={(event) => onNameChange(event.currentTarget.value)}
        />
      </label>
      <button ref={copyButton} type="button" className="le-button" data-part="copy" onClick={copy}>
        <Icon path="M9 9h11v12H9zM5 15H4V3h11v2" />
        <Text>{messages.summaryCopy}</Text>
      </button>
      <button
        type="button"
        className="le-button"
        data-part="print"
        onClick={() => printText(text, () => setNote('summaryCopyByHand'))}
      >
        <Icon path="M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z" />
        <Text>{messages.summaryPrint}</Text>
      </button>
      <LiveRegion id={`${note}`} className="le-hand-in-note">
        {note && messages[note]}
      </LiveRegion>
      {note === 'summaryCopyByHand' && (
        <textarea readOnly rows={2} aria-label={messages.summaryCopyByHand} value={text} />
      )}
    </div>
  );
}

import { useRef, useState, type ReactElement } from 'react';
import { Icon } from '../frame/Icon';
import { COPY, PRINTER } from '../frame/icons';
import { Text } from '../frame/Text';
import { HandInForm } from '../hand-in/HandInForm';
import type { Destination, Work } from '../hand-in/options';
import { today } from '../learners/today';
import { formatDay } from '../messages/dates';
import { languageAttributes } from '../messages/direction';
import { copyText } from './copy-text';
import { printText } from './print-text';
import { reportText, type Report } from './report';

type SummaryHandInProps = Destination & {
  report: Report;
  work: Work | undefined;
  name: string;
  onNameChange: (name: string) => void;
  /** The summary has been copied. Printing does not count, since a browser never says whether it was cancelled. */
  onCopied: () => void;
};

/** A name, Hand in, and the buttons that copy or print the summary. */
export function SummaryHandIn({ report, onCopied, ...form }: SummaryHandInProps): ReactElement {
  const { messages } = report;
  const [note, setNote] = useState<'summaryCopied' | 'summaryCopyByHand'>();
  const copyButton = useRef<HTMLButtonElement>(null);
  const language = languageAttributes(messages.language);
  const date = formatDay(today(), language.lang, { day: 'numeric', month: 'long', year: 'numeric' });
  const text = reportText(report, form.name, date);

  async function copy(): Promise<void> {
    setNote(undefined);
    const isCopied = await copyText(text, copyButton.current as HTMLElement);
    setNote(isCopied ? 'summaryCopied' : 'summaryCopyByHand');
    if (isCopied) onCopied();
  }

  return (
    <div className="le-card le-row le-hand-in">
      <HandInForm {...form} messages={messages} note={note && messages[note]}>
        <button ref={copyButton} type="button" className="le-button" data-part="copy" onClick={copy}>
          <Icon path={COPY} />
          <Text>{messages.summaryCopy}</Text>
        </button>
        <button
          type="button"
          className="le-button"
          data-part="print"
          onClick={() => printText(text, language, () => setNote('summaryCopyByHand'))}
        >
          <Icon path={PRINTER} />
          <Text>{messages.summaryPrint}</Text>
        </button>
      </HandInForm>
      {note === 'summaryCopyByHand' && (
        <textarea readOnly rows={2} aria-label={messages.summaryCopyByHand} value={text} />
      )}
    </div>
  );
}

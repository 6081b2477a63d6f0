import { useState, type ReactElement } from 'react';
import { Icon } from '../../frame/Icon';
import { Unbroken } from '../../frame/Unbroken';
import { HearButton } from './HearButton';
import { sortMessages, type SortMessages } from './messages';

/** About two lines on a phone. */
const SHORT_RULE = 70;

type RuleProps = { rule: string; language: string; messages: SortMessages; onHear?: () => void };

/** The list's rule. On a small screen a long one shows its start, and a button opens the rest over the garden. */
export function Rule({ rule, language, messages, onHear }: RuleProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isLong = rule.length > SHORT_RULE;
  return (
    <div className="le-rule" data-long={isLong} data-open={isOpen}>
      <div className="le-card">
        {onHear && (
          <HearButton
            part="hear-rule"
            label={messages.sortHearRule ?? sortMessages.sortHearRule}
            onClick={onHear}
          />
        )}
        <p key={rule} data-part="rule" lang={language} dir="auto">
          <Unbroken>{rule}</Unbroken>
        </p>
        {isLong && (
          <button
            type="button"
            className="le-button"
            data-part="open-rule"
            aria-label={messages.sortRule}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          >
            <Icon path={isOpen ? 'M5 15l7-7 7 7' : 'M5 9l7 7 7-7'} />
          </button>
        )}
      </div>
    </div>
  );
}

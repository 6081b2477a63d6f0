import type { ReactElement } from 'react';
import { INTERFACE_LANGUAGES, SETTING_VALUES } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { HOURGLASS, TICK } from '../../frame/icons';
import { languageAttributes } from '../../messages/direction';
import { useReadAloud } from '../../speech/useReadAloud';
import { panelText, type ChoicesProps } from './panel-text';
import { Said } from './Said';

/** Each language under its own name. They are buttons, since arrow keys among radios would fetch every one on the way. */
export function Languages({ shown, choose, languageStatus, ...props }: ChoicesProps): ReactElement {
  const messages = panelText(props.messages);
  const { read } = useReadAloud({ phrases: [], messages });
  const current = shown.interfaceLanguage ?? messages.language;
  return (
    <div className="le-languages" data-part="languages">
      <div role="group" aria-label={messages.settingLanguage}>
        {SETTING_VALUES.interfaceLanguage.map((code) => (
          <button
            key={code}
            type="button"
            className="le-button"
            {...languageAttributes(code)}
            translate="no"
            data-part="language-choice"
            aria-pressed={code === current}
            onClick={() => {
              choose({ interfaceLanguage: code });
              read([{ text: INTERFACE_LANGUAGES[code], language: code }]);
            }}
          >
            {code === current && <Icon path={languageStatus === 'loading' ? HOURGLASS : TICK} />}
            {INTERFACE_LANGUAGES[code]}
          </button>
        ))}
      </div>
      {languageStatus === 'failed' && (
        <Said part="settings-trouble" isAlert messages={messages}>
          {messages.languageNotLoaded}
        </Said>
      )}
      <Said part="model-written" isQuiet messages={messages}>
        {messages.settingsTranslated}
      </Said>
    </div>
  );
}

import { forwardRef } from 'react';
import { guardDoubleTap } from '../frame/double-tap';
import { ownKeys } from '../frame/own-keys';
import type { Published } from '../frame/props';
import { useRoot } from '../frame/useRoot';
import { languageAttributes } from '../messages/direction';
import { useMessages } from '../messages/useMessages';
import { ProvidedSettings, ProvidedTheme } from '../provider/contexts';
import { FetchedChoices } from './FetchedChoices';
import { BAR_DEFAULTS, type BarText } from './messages';
import type { SettingsPanelProps } from './props';
import { useChoices } from './useChoices';

/** Every setting that a child can change, as pictures that show what each choice does. It loads its own code. */
export const SettingsPanel: Published<SettingsPanelProps> = /* @__PURE__ */ forwardRef<
  HTMLDivElement,
  SettingsPanelProps
>(function SettingsPanel(props, ref) {
  const { language, keepingStatus, languageStatus } = props;
  const messages = useMessages<BarText>(BAR_DEFAULTS, props.messages);
  const choices = useChoices(props);
  const root = useRoot(
    { ...props, settings: choices.shown },
    {
      className: 'le-card le-settings-panel',
      role: 'group',
      'aria-label': messages.settingsTitle,
      ...languageAttributes(messages.language),
      'data-part': 'settings-panel',
      onClickCapture: guardDoubleTap,
      ...ownKeys(),
    },
  );
  return (
    <div ref={ref} {...root}>
      <ProvidedTheme.Provider value={undefined}>
        <ProvidedSettings.Provider value={choices.shown}>
          <FetchedChoices
            part="EverySetting"
            {...choices}
            {...{ messages, language, keepingStatus, languageStatus }}
          />
        </ProvidedSettings.Provider>
      </ProvidedTheme.Provider>
    </div>
  );
});

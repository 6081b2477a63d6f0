import { confirmGuide, type ConfirmMessages } from '../../frame/confirm-messages';
import { mergeMessages } from '../../messages/messages';
import type { BarText } from '../messages';
import type { SettingsOptions } from '../props';
import type { Choices } from '../useChoices';
import { settingsPanelMessages } from './english';

export type ChoicesProps = Choices &
  Pick<SettingsOptions, 'language' | 'keepingStatus' | 'languageStatus'> & { messages: BarText };

export type PanelText = Required<BarText & ConfirmMessages>;

export function panelText(messages: BarText): PanelText {
  return mergeMessages<PanelText>({ language: 'en', confirmGuide }, settingsPanelMessages, messages);
}

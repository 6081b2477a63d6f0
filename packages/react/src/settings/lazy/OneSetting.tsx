import { useId, type ReactElement } from 'react';
import { SETTING_VALUES } from '@learn-em/core/internal';
import { Icon } from '../../frame/Icon';
import { TICK } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { ReadAloud } from '../../speech/ReadAloud';
import { OFFERS, type Choice, type OfferedSetting } from './offers';
import type { PanelText } from './panel-text';

type Value = string | boolean;

type OneSettingProps = {
  name: OfferedSetting;
  value: Value | undefined;
  messages: PanelText;
  /** `said` is the setting's name and the choice's, and `control` what she pressed. */
  onChoose: (value: Value, said: string[], control: HTMLElement) => void;
};

/** One setting's heading, and its choices as radios. */
export function OneSetting({ name, value, messages, onChoose }: OneSettingProps): ReactElement {
  const id = useId();
  const title = messages[OFFERS[name].label];
  const choices = SETTING_VALUES[name].map((each: Value) => {
    const [label, picture] = (OFFERS[name].choices as Record<string, Choice>)[String(each)] as Choice;
    return { each, label: messages[label], picture };
  });
  return (
    <div className="le-setting" data-part="setting" data-setting={name}>
      <div className="le-settings-said">
        <b id={id}>
          <Text>{title}</Text>
        </b>
        <ReadAloud phrases={[title, ...choices.map(({ label }) => label)]} news={[]} messages={messages} />
      </div>
      <div role="radiogroup" aria-labelledby={id}>
        {choices.map(({ each, label, picture }) => (
          <label key={String(each)} data-part="choice" data-state={each === value ? 'chosen' : undefined}>
            <input
              type="radio"
              // No form has this id, so a host's form neither sends it nor is sent by Enter here.
              form={id}
              name={id}
              value={String(each)}
              checked={each === value}
              onChange={(event) => onChoose(each, [title, label], event.currentTarget)}
            />
            <span className="le-sample" aria-hidden="true" lang="en" dir="ltr">
              {picture}
            </span>
            <Text>{label}</Text>
            {each === value && <Icon path={TICK} />}
          </label>
        ))}
      </div>
    </div>
  );
}

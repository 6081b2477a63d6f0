import { useRef, useState, type ReactElement } from 'react';
import type { PupilSettings } from '@learn-em/core';
import { Button } from '../../frame/Button';
import { Confirm } from '../../frame/Confirm';
import { Icon } from '../../frame/Icon';
import { AGAIN, GLOBE } from '../../frame/icons';
import { Text } from '../../frame/Text';
import { useKeptFocus } from '../../frame/useKeptFocus';
import { ProvidedSettings } from '../../provider/contexts';
import { useChime } from '../../speech/useChime';
import { useReadAloud } from '../../speech/useReadAloud';
import { useVoices } from '../../speech/useVoices';
import { Languages } from './Languages';
import { OFFERS, type OfferedSetting } from './offers';
import { OneSetting } from './OneSetting';
import { panelText, type ChoicesProps } from './panel-text';
import { Said } from './Said';
import { useSteadyControl } from './useSteadyControl';

/** The inside of the panel. */
export function EverySetting(props: ChoicesProps): ReactElement {
  const { shown, choose, reset, keepingStatus } = props;
  const messages = panelText(props.messages);
  const { find } = useVoices(true);
  const words = !!find(props.language ?? 'en');
  const voices = { words, either: words || !!find(messages.language) };
  const names = (Object.keys(OFFERS) as OfferedSetting[]).filter((name) => {
    const { needsVoice } = OFFERS[name];
    return !needsVoice || voices[needsVoice];
  });

  // A choice is said once it is in force, so that she hears a new speed.
  const [said, setSaid] = useState<string[]>([]);
  const isSilent = (shown.readAloud ?? 'never') === 'never';
  useReadAloud({ phrases: said, messages, settings: { readAloud: isSilent ? 'never' : 'always' } });
  const chime = useChime({ sounds: true });
  const holdStill = useSteadyControl(shown);

  function onChoose(part: PupilSettings, phrases: string[], control: HTMLElement): void {
    holdStill(control);
    // A tint shows only in the garden's colours.
    choose(part.tint && part.tint !== 'none' ? { ...part, theme: 'garden' } : part);
    setSaid(phrases);
    if (part.sounds) chime('right');
  }

  const foot = useRef<HTMLDivElement>(null);
  const [isAsking, setAsking] = useState(false);
  useKeptFocus(foot, isAsking, '[data-part=reset-no],[data-part=reset]');

  return (
    // She must be able to hear the panel in order to turn reading on.
    <ProvidedSettings.Provider value={isSilent ? { ...shown, readAloud: 'on-tap' } : shown}>
      <div className="le-settings">
        <Said part="settings-intro" messages={messages}>
          {messages.settingsIntro}
        </Said>
        {names.map((name) => (
          <OneSetting
            key={name}
            {...{ name, messages }}
            value={shown[name] === 'by-game' || (shown[name] ?? OFFERS[name].usual)}
            onChoose={(value, ...rest) =>
              onChoose({ [name]: name === 'speak' ? value && 'by-game' : value }, ...rest)
            }
          />
        ))}
        <div className="le-setting" data-part="setting" data-setting="interfaceLanguage">
          <b className="le-settings-said">
            <Icon path={GLOBE} />
            <Text>{messages.settingLanguage}</Text>
          </b>
          <Languages {...props} />
        </div>
        {reset && (
          <div ref={foot} className="le-row">
            {isAsking ? (
              <Confirm
                part="reset"
                yes={messages.settingsResetYes}
                no={messages.settingsResetNo}
                messages={messages}
                onAnswer={(isSure) => {
                  if (isSure) reset();
                  setAsking(false);
                }}
              >
                {messages.settingsResetQuestion}
              </Confirm>
            ) : (
              <Button part="reset" icon={AGAIN} onClick={() => setAsking(true)}>
                {messages.settingsReset}
              </Button>
            )}
          </div>
        )}
        {keepingStatus === 'failed' && (
          <Said part="settings-not-kept" isAlert messages={messages}>
            {messages.settingsNotKept}
          </Said>
        )}
      </div>
    </ProvidedSettings.Provider>
  );
}

import {
  forwardRef,
  useImperativeHandle,
  useRef,
  useState,
  type ComponentProps,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { useBrowserLayoutEffect } from '../frame/browser';
import { guardDoubleTap } from '../frame/double-tap';
import { COG, GLOBE, NOTES, STRUCK_OUT } from '../frame/icons';
import { PictureButton } from '../frame/PictureButton';
import { ownKeys } from '../frame/own-keys';
import type { CommonProps, Published } from '../frame/props';
import { Text } from '../frame/Text';
import { useRoot } from '../frame/useRoot';
import { Garden } from '../garden/Garden';
import { GardenButton } from '../garden/GardenButton';
import { gardenButtonMessages, type GardenMessages } from '../garden/messages';
import { pageStore } from '../garden/page-store';
import type { GardenProps, WhoseGarden } from '../garden/props';
import { languageAttributes } from '../messages/direction';
import { useMessages } from '../messages/useMessages';
import { ProvidedSettings, ProvidedTheme } from '../provider/contexts';
import { ReadAloud } from '../speech/ReadAloud';
import { useChime } from '../speech/useChime';
import { FetchedChoices } from './FetchedChoices';
import {
  pupilBarMessages,
  type BarText,
  type PupilBarMessages,
  type SettingsPanelMessages,
} from './messages';
import type { SettingsOptions } from './props';
import { Sheet } from './Sheet';
import { useChoices } from './useChoices';

export type PupilBarProps = CommonProps<
  PupilBarMessages & SettingsPanelMessages & GardenMessages & { language: string }
> &
  SettingsOptions & {
    /** Adds a button for her garden, with these props of `<Garden>` and `<GardenButton>`. */
    garden?: WhoseGarden & Pick<GardenProps, 'words' | 'hideWords' | 'quiet' | 'onKeep'>;
  };

const DEFAULTS = [pupilBarMessages, gardenButtonMessages];

/** `back` is what had focus before: the game after a tap, and the button after a key. */
type Opened = { name: 'garden' | 'language' | 'settings'; back: (HTMLElement | null)[] };

/** A tap leaves focus in the game, so that she can mute it and type on. */
const keepFocus = (event: MouseEvent): void => event.preventDefault();

function BarButton(props: ComponentProps<typeof PictureButton>): ReactElement {
  return <PictureButton onMouseDown={keepFocus} {...props} />;
}

/** One short row of pictures, for a child's garden, sounds, language and settings. Each opens over the game. */
export const PupilBar: Published<PupilBarProps> = /* @__PURE__ */ forwardRef<HTMLDivElement, PupilBarProps>(
  function PupilBar(props, ref) {
    const { garden, language, keepingStatus, languageStatus } = props;
    const messages = useMessages<BarText & typeof gardenButtonMessages>(DEFAULTS, props.messages);
    const choices = useChoices(props);
    const { sounds = false } = choices.shown;
    const chime = useChime({ sounds: true });
    const root = useRef<HTMLDivElement>(null);
    useImperativeHandle(ref, () => root.current as HTMLDivElement, []);

    const [opened, setOpened] = useState<Opened>();
    const open = (name: Opened['name']) => (event: MouseEvent<HTMLElement>) => {
      const { activeElement } = event.currentTarget.getRootNode() as Document | ShadowRoot;
      const before = activeElement === document.body ? null : (activeElement as HTMLElement | null);
      setOpened({ name, back: [before, event.currentTarget] });
    };
    const last = useRef(opened);
    useBrowserLayoutEffect(() => {
      if (!opened) last.current?.back.find((one) => one?.isConnected)?.focus({ preventScroll: true });
      last.current = opened;
    }, [opened]);

    function keepGarden(): void {
      setOpened(undefined);
      garden?.onKeep?.();
    }

    function toggleSounds(): void {
      choices.choose({ sounds: !sounds });
      if (!sounds) chime('right');
    }

    const attributes = useRoot(
      { ...props, settings: choices.shown },
      {
        className: 'le-pupil-bar',
        role: 'group',
        'aria-label': messages.pupilBar,
        ...languageAttributes(messages.language),
        'data-part': 'pupil-bar',
        'data-trouble': languageStatus === 'failed' ? '' : undefined,
        onClickCapture: guardDoubleTap,
        ...ownKeys(),
      },
    );
    const titles = {
      garden: messages.gardenTitle,
      language: messages.settingLanguage,
      settings: messages.settingsTitle,
    };
    return (
      <div ref={root} {...attributes}>
        <ProvidedTheme.Provider value={undefined}>
          <ProvidedSettings.Provider value={choices.shown}>
            {garden && (
              <GardenButton
                progress={garden.progress}
                storage={garden.storage}
                learnerId={garden.learnerId}
                quiet={garden.quiet}
                aria-haspopup="dialog"
                onClick={open('garden')}
                messages={messages}
                onMouseDown={keepFocus}
              />
            )}
            <BarButton
              part="sounds"
              icon={sounds ? NOTES : NOTES + STRUCK_OUT}
              label={messages.settingSounds}
              aria-pressed={sounds}
              onClick={toggleSounds}
            />
            <BarButton
              part="language"
              icon={GLOBE}
              label={titles.language}
              aria-haspopup="dialog"
              onClick={open('language')}
            />
            <BarButton
              part="settings"
              icon={COG}
              label={titles.settings}
              aria-haspopup="dialog"
              onClick={open('settings')}
            />
            {languageStatus === 'failed' && (
              <small className="le-card le-said" data-part="language-not-loaded">
                <span role="alert">
                  <Text>{messages.languageNotLoaded}</Text>
                </span>
                <ReadAloud phrases={[messages.languageNotLoaded]} messages={messages} />
              </small>
            )}
            {opened && (
              <Sheet
                name={opened.name}
                title={titles[opened.name]}
                closeLabel={messages.settingsClose}
                onClose={() => setOpened(undefined)}
              >
                {opened.name === 'garden' ? (
                  garden && (
                    <Garden
                      {...garden}
                      // In a link the garden comes in a second script, whose own store is not the page's.
                      {...{ pageStore }}
                      onKeep={garden.onKeep && keepGarden}
                      messages={messages}
                    />
                  )
                ) : (
                  <FetchedChoices
                    part={opened.name === 'language' ? 'Languages' : 'EverySetting'}
                    {...choices}
                    {...{ messages, language, keepingStatus, languageStatus }}
                  />
                )}
              </Sheet>
            )}
          </ProvidedSettings.Provider>
        </ProvidedTheme.Provider>
      </div>
    );
  },
);

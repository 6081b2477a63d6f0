import { useMemo, type ReactElement } from 'react';
import { wordStandings, type PupilSettings } from '@learn-em/core';
import { atTallest, tendingOf } from '@learn-em/core/internal';
import { gardenMessages } from '../../games/practice/messages';
import { learnerMessages } from '../../learners/messages';
import { today } from '../../learners/today';
import { gameMessages } from '../../messages/messages';
import { useMessages } from '../../messages/useMessages';
import { ProvidedSettings } from '../../provider/contexts';
import { gardenButtonMessages, type GardenMessages } from '../messages';
import type { PageStore } from '../page-store';
import type { GardenProps } from '../props';
import { gardenPageMessages } from './english';
import { GardenView } from './GardenView';
import { useGardenRecord } from './useGardenRecord';
import { useShownProgress } from './useShownProgress';

type GardenPageProps = GardenProps & { settings: PupilSettings; pageStore: PageStore };

const DEFAULTS = [gameMessages, gardenMessages, learnerMessages, gardenButtonMessages, gardenPageMessages];

/** Opens one child's garden. It provides her settings again, as a script fetched by itself has its own contexts. */
export function GardenPage(props: GardenPageProps): ReactElement {
  const { progress, words: given, onKeep, children } = props;
  const messages = useMessages<GardenMessages>(DEFAULTS, props.messages);
  const { progress: shown, isInTest } = useShownProgress(props);
  const hideWords = isInTest || props.hideWords;
  const garden = useGardenRecord({ ...props, progress: shown });
  const day = today();
  const met = useMemo(
    () => given ?? wordStandings(progress, day).sort((a, b) => b.lastDay.localeCompare(a.lastDay)),
    [given, progress, day],
  );
  const words = useMemo(
    // In a test only the record gives the heights, as it has none of her answers yet.
    () => atTallest(garden.record, isInTest ? met.map((word) => ({ ...word, growth: 0 })) : met),
    [garden.record, met, isInTest],
  );
  const tending = useMemo(() => tendingOf(shown, day), [shown, day]);
  if (garden.status === 'loading') return <div className="le-row le-garden-waiting">{children}</div>;
  return (
    <ProvidedSettings.Provider value={props.settings}>
      <GardenView {...{ garden, words, tending, day, hideWords, onKeep, messages }}>{children}</GardenView>
    </ProvidedSettings.Provider>
  );
}

import { useMemo, type ReactElement } from 'react';
import { wordStandings, type PupilSettings } from '@learn-em/core';
import { atTallest } from '@learn-em/core/internal';
import { gardenMessages } from '../../games/practice/messages';
import { learnerMessages } from '../../learners/messages';
import { today } from '../../learners/today';
import { gameMessages } from '../../messages/messages';
import { useMessages } from '../../messages/useMessages';
import { ProvidedSettings } from '../../provider/contexts';
import { gardenButtonMessages, type GardenMessages } from '../messages';
import type { GardenProps, Watching } from '../props';
import { gardenPageMessages } from './english';
import { GardenView } from './GardenView';
import { useGardenRecord } from './useGardenRecord';

type GardenPageProps = GardenProps & { settings: PupilSettings; watching: Watching };

const DEFAULTS = [gameMessages, gardenMessages, learnerMessages, gardenButtonMessages, gardenPageMessages];

/** Opens one child's garden. It provides her settings again, as a script fetched by itself has its own contexts. */
export function GardenPage(props: GardenPageProps): ReactElement {
  const { progress, words: given, hideWords, onKeep, children } = props;
  const messages = useMessages<GardenMessages>(DEFAULTS, props.messages);
  const garden = useGardenRecord(props);
  const day = today();
  const met = useMemo(
    () => given ?? wordStandings(progress, day).sort((a, b) => b.lastDay.localeCompare(a.lastDay)),
    [given, progress, day],
  );
  const words = useMemo(() => atTallest(garden.record, met), [garden.record, met]);
  if (garden.status === 'loading') return <div className="le-row le-garden-waiting">{children}</div>;
  return (
    <ProvidedSettings.Provider value={props.settings}>
      <GardenView {...{ garden, words, day, hideWords, onKeep, messages }}>{children}</GardenView>
    </ProvidedSettings.Provider>
  );
}

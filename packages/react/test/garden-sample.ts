import { emptyProgress, recordAttempt, type Progress } from '@learn-em/core';
import { earn, emptyGardenRecord, placePlant, rewardsOf, seedRandom, welcome } from '@learn-em/core/internal';
import { dictionary, englandYear1, englandYear2 } from '@learn-em/core/packs';
import { dayOf } from '../src/learners/today';
import { DAY_MS, keyOf } from '../src/store/keys';
import type { ProgressStorage } from '../src/store/storage';

export function memoryStorage(texts = new Map<string, string>()): ProgressStorage {
  return {
    getItem: (key) => texts.get(key),
    setItem: (key, text) => texts.set(key, text),
    removeItem: (key) => texts.delete(key),
  };
}

/** A child who has had `words` new words a week, and has spelled most of them on each school day until today. */
export function progressAfter(days: number, words: number): Progress {
  const all = [
    ...new Set(
      [englandYear1, englandYear2, dictionary].flatMap((list) => list.words.map(({ word }) => word)),
    ),
  ];
  let progress = emptyProgress();
  for (let day = 0; day < days; day++) {
    const week = Math.floor(day / 7);
    const at = Date.now() - (days - 1 - day) * DAY_MS;
    for (const word of day % 7 < 5 ? all.slice(week * words, (week + 1) * words) : []) {
      const correct = (seedRandom(`${word} ${day}`) >>> 4) % 5 > 0;
      progress = recordAttempt(progress, {
        word,
        language: 'en',
        correct,
        source: 'recall',
        day: dayOf(at),
        at,
      });
    }
  }
  return progress;
}

/** The same child's storage, once she has greeted every visitor and put each plant somewhere. */
export function tendedStorage(progress: Progress, learnerId: string): ProgressStorage {
  let record = welcome(earn(emptyGardenRecord(), progress));
  for (let spot = 3; rewardsOf(record).choices > 0; spot = (spot + 7) % 18) {
    record = placePlant(record, rewardsOf(record).offered[0] ?? 'daisy', spot);
  }
  return memoryStorage(new Map([[keyOf('garden', { learnerId }), JSON.stringify(record)]]));
}

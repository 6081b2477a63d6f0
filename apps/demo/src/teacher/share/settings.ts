import { readFormUrl } from '@learn-em/core';
import { loadSetting } from '../draft/shelf';
import { ownPlayer } from './reach';

/** The school's form that every link carries, if the teacher has set one. */
export function savedFormUrl(): string | undefined {
  const form = readFormUrl(loadSetting('formUrl'));
  return form.ok ? form.url : undefined;
}

/** The player that links lead to. */
export function savedPlayerUrl(): string {
  return loadSetting('playerUrl').trim() || ownPlayer();
}

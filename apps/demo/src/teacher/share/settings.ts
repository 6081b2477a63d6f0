import { readFormUrl } from '@learn-em/core';
import { loadSetting } from '../draft/shelf';
import { ownPlayer } from './reach';

export function usableForm(setting: string): string | undefined {
  const form = readFormUrl(setting);
  return form.ok ? form.url : undefined;
}

/** The school's form that every link carries, if the teacher has set one. */
export function savedFormUrl(): string | undefined {
  return usableForm(loadSetting('formUrl'));
}

/** The player that links lead to. */
export function savedPlayerUrl(): string {
  return loadSetting('playerUrl').trim() || ownPlayer();
}

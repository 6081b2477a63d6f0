import { loadSetting, saveSetting } from '../draft/shelf';

const savedSizes = (): URLSearchParams => new URLSearchParams(loadSetting('groupSizes'));

/** How many children a group had when its slips were last printed, as she typed it. */
export function loadGroupSize(label = ''): string {
  const size = savedSizes().get(label) ?? '';
  return Number.isFinite(Number(size)) ? size : '';
}

export function saveGroupSize(label: string | undefined, size: string): void {
  const sizes = savedSizes();
  sizes.set(label ?? '', size);
  saveSetting('groupSizes', sizes.toString());
}

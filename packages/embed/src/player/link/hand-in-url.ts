import { pageMain } from '../main';

/** What goes before a hand-in's code: the Class page if this copy of the player knows of one, or else this page. */
export function handInUrlOfPage(): string {
  // A teacher could not open a folder on a child's disk, and its path may hold a name.
  if (location.protocol === 'file:') return '';
  const { classPage } = pageMain().dataset;
  return classPage ? new URL(classPage, location.href).href : `${location.href.replace(/[?#].*/, '')}#`;
}

import { browserKeys } from '@learn-em/react/internal';
import { ownFolder } from '../../folder/own-folder';
import { renewOnOtherRelease } from '../../folder/renew';

/** Moves a link's page to a release that has replaced its own. Where there is storage, every move is already saved. */
export function followReleases(): void {
  renewOnOtherRelease(ownFolder(), () => browserKeys() && location.reload());
}

// The first release's play.html asks for play-GAME.js. A browser may have cached that page, so this fetches today's.
import { renewOnOtherRelease, reportOtherRelease } from '../../folder/renew';
import { RELEASE } from '../../folder/release';

renewOnOtherRelease(location.href, () => location.reload());
reportOtherRelease(RELEASE);

// The player inside a SCORM zip or an offline file. It fetches nothing, so it holds every game and language.
import { VIEWS } from '@learn-em/react/internal';
import { EVERY_LOCALE } from '../../generated/locales';
import { PACKAGED_CSS } from '../../generated/styles';
import { GradedActivity } from '../../scorm/GradedActivity';
import { KeptPage } from '../KeptPage';
import { openPage } from '../open-page';

const { activity: code = '', scorm } = (document.querySelector('main') as HTMLElement).dataset;
const version = scorm === '1.2' || scorm === '2004' ? scorm : undefined;

openPage({
  code,
  css: PACKAGED_CSS,
  viewOf: (game) => VIEWS[game],
  locales: EVERY_LOCALE,
  Player: version ? (props) => <GradedActivity {...props} version={version} /> : KeptPage,
});

// The player inside a SCORM zip or an offline file. It fetches nothing, so it holds every game and extra.
import './learners';
import './spanish';
import { GAMES } from '@learn-em/react/internal';
import { PACKAGED_CSS } from '../../generated/styles';
import { keepInLms } from '../../scorm/keep-in-lms';
import { openPage } from '../open-page';

const { activity: code = '', scorm } = (document.querySelector('main') as HTMLElement).dataset;

void openPage({
  code,
  css: PACKAGED_CSS,
  gameFor: (name) => GAMES[name],
  keep: scorm === '1.2' || scorm === '2004' ? (activity, id) => keepInLms(scorm, activity, id) : undefined,
});

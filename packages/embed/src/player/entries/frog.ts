import { FrogActivity } from '#react/frog/FrogActivity';
import { ARCADE_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(FrogActivity, ARCADE_CSS);

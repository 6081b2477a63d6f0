import { SnakeActivity } from '#react/snake/SnakeActivity';
import { ARCADE_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(SnakeActivity, ARCADE_CSS);

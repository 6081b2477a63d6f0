import { SnakeActivity } from '@learn-em/react/internal';
import { ARCADE_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(SnakeActivity, ARCADE_CSS);

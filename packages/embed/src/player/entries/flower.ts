import { FlowerActivity } from '@learn-em/react/internal';
import { FLOWER_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(FlowerActivity, FLOWER_CSS);

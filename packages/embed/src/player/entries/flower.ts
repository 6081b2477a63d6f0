import { FlowerActivity } from '#react/flower/FlowerActivity';
import { FLOWER_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(FlowerActivity, FLOWER_CSS);

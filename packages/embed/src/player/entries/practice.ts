// Practice needs to know who is playing before it starts, so the learners come with it.
import './learners';
import { PracticeActivity } from '@learn-em/react/internal';
import { PRACTICE_CSS } from '../../generated/styles';
import { openLink } from '../open-link';

openLink(PracticeActivity, PRACTICE_CSS);

import { offerExtra } from '../extras';
import { mountLearners } from '../mount-learners';

offerExtra('learners', mountLearners);

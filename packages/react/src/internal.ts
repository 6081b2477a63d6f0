// What the embed package uses beyond the public entries. It is bundled into it, never published.
export { ActivityProblem } from './activity/ActivityProblem';
export { ActivityRunner, type ActivityGame, type ActivityRunnerProps } from './activity/ActivityRunner';
export { GAMES } from './activity/games';
export { Text } from './frame/Text';
export { FlowerActivity } from './games/flower/FlowerActivity';
export { FrogActivity } from './games/frog/FrogActivity';
export { PracticeActivity } from './games/practice/PracticeActivity';
export { SnakeActivity } from './games/snake/SnakeActivity';
export type { Roster } from './store/roster';
export { ROSTER_KEY } from './store/storage';

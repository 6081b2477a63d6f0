import type { PlantKind, Visitor } from '@learn-em/core/internal';
import type { GardenMessages } from '../messages';

const capitalised = <Name extends string>(name: Name): Capitalize<Name> =>
  (name.charAt(0).toUpperCase() + name.slice(1)) as Capitalize<Name>;

export function visitorName(visitor: Visitor, messages: GardenMessages): string {
  return messages[`visitor${capitalised(visitor)}`];
}

export function plantName(kind: PlantKind, messages: GardenMessages): string {
  return messages[`plant${capitalised(kind)}`];
}

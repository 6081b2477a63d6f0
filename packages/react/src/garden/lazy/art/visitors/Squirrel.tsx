import type { ReactElement } from 'react';
import { Face } from '../parts/Face';
import { Moving } from '../parts/Moving';
import { COCOA, CREAM, PINK, WHITE } from '../parts/palette';
import { Drawing, Limb, Line, Oval, Pair, Shape } from '../parts/shapes';

const FUR = '#dd7a3c';

export function Squirrel(): ReactElement {
  return (
    <Drawing>
      <Moving how="sway" from={[46, 92]}>
        <Shape
          d="M48 96Q30 98 20 88l3-1Q14 80 13 70l4 2Q15 62 19 54Q22 44 15 43Q10 50 3 46l3-3Q-1 36 2 26l2 3Q5 16 15 11v3Q24 7 33 13C46 22 40 42 38 54Q38 64 48 68z"
          fill="#ee9a4e"
          lit={[28, 34]}
        />
        <Line d="M12 32C16 18 33 20 31 42C29 58 23 70 32 84" colour="#ffd39a" width={5} />
      </Moving>
      <Oval at={[62, 76]} rx={20} ry={21} fill={FUR} />
      <ellipse cx={67} cy={78} rx={12} ry={16} fill={CREAM} />
      <Oval at={[51, 86]} rx={12} ry={11} fill={FUR} />
      <Limb d="M51 96h10M71 96h8" colour={FUR} width={5.5} />
      <Pair x={67}>
        <Shape d="M49 32Q44 18 49 6l2 5l3-3Q62 16 62 26z" fill={FUR} />
        <path d="M52 28Q50 20 52 16Q57 20 58 26z" fill={PINK} />
      </Pair>
      <Shape
        d="M67 22C80 22 86 31 88 40C94 52 80 60 67 60S40 52 46 40C48 31 54 22 67 22z"
        fill={FUR}
        lit={[60, 30]}
      />
      <path d="M68 42Q76 48 88 46C86 56 76 59 68 59S50 56 48 46Q60 48 68 42z" fill={CREAM} />
      <Shape d="M66 49.5h4v4.5h-4z" fill={WHITE} />
      <Face at={[68, 40]} size={1.1} gap={8.5} mouth="muzzle" />
      <Moving how="hop">
        <Shape d="M69 69C68 80 74 84 78 86C82 84 88 80 87 69z" fill="#e9b454" lit={[73, 72]} />
        <Shape d="M67 71C67 60 89 60 89 71Q78 74 67 71z" fill={COCOA} />
        <Line d="M78 63l1-4" colour={COCOA} width={2.4} />
      </Moving>
      <Limb d="M56 67q4 9 14 9" colour={FUR} width={6} />
    </Drawing>
  );
}

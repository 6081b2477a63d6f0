import type { OwnFrogMessages } from '../frog/messages';
import type { OwnSnakeMessages } from '../snake/messages';
import { steps, type OwnArcadeMessages } from './messages';

const ARROWS = { up: 'arriba', down: 'abajo', left: 'izquierda', right: 'derecha' };

export const arcadeSpanish: OwnArcadeMessages & OwnSnakeMessages & OwnFrogMessages = {
  arcadeStart: 'Empezar',
  arcadePause: 'Pausa',
  arcadeStop: 'Parar',
  arcadeGo: '¡Vamos!',
  arcadeAgain: 'Otra vez',
  arcadePaused: 'En pausa',
  arcadeBoard: 'Intro para jugar, flechas para moverte, Espacio para esperar',
  arcadeArrow: (direction) => ARROWS[direction],
  arcadeWait: 'Esperar',
  arcadePeek: 'Mirar la palabra',
  arcadeLook: (word) => `Mira la palabra: ${word}.`,
  arcadeCorrect: (letter) => `¡Sí, «${letter}»!`,
  arcadeWrong: (letter, expected) => `No es «${letter}». Busca «${expected}».`,
  arcadeSpelled: (word) => `¡Muy bien! La palabra es ${word}.`,
  arcadeMissed: (word) => `¡Buen intento! La palabra es ${word}.`,
  arcadeWhere: (name, right, down) =>
    `${name}:${steps(right, 'a la izquierda', 'a la derecha')}${steps(down, 'arriba', 'abajo')}.`,
  snakeGame: 'Serpiente',
  snakeGoal: 'Busca los tesoros. ¡Aléjate de la serpiente gruñona!',
  snakeSpellingGoal: 'Busca las letras en orden.',
  snakeCaught: '¡Te atrapó!',
  snakePoints: (points) => `${points} puntos`,
  snakeSquare: (column, row) => `Columna ${column}, fila ${row}.`,
  snakeTreasure: 'Tesoro',
  snakeChaser: 'Serpiente gruñona',
  frogGame: 'La rana cruza',
  frogGoal: '¡Ayuda a las ranas a llegar al estanque!',
  frogSpellingGoal: 'Salta a la letra que falta.',
  frogLost: 'No quedan ranas.',
  frogScore: (saved, lives) => `Salvadas:\u00a0${saved}\u00a0\u00a0 Vidas:\u00a0${lives}`,
  frogSquare: (column, row) => `${row ? `Carril ${row}` : 'Hierba'}, columna ${column}.`,
  frogClear: 'Vía libre.',
  frogBlocked: 'Hay un coche delante.',
  frogDanger: '¡Viene un coche!',
};

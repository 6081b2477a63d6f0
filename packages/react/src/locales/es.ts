// Model-written.
import { steps } from '../arcade/messages';
import type { Locale } from '../messages/locale';

const PROBLEMS: Readonly<Record<string, string>> = {
  'empty-list': 'Esta lista no tiene palabras para jugar.',
  'invalid-list': 'No se puede leer esta lista de palabras.',
  'invalid-word': 'Hay una palabra con la que no se puede jugar.',
  'invalid-option': 'Una de las opciones del juego no es válida.',
  'too-many-words': 'Una lista puede tener 10 000 palabras como máximo.',
  'word-too-long': 'Hay una palabra de más de 60 caracteres.',
  'text-too-long': 'Hay una pista o una frase de más de 300 caracteres.',
};

const ARROWS = { up: 'arriba', down: 'abajo', left: 'izquierda', right: 'derecha' };

/** Every component's text in Spanish. Pass it as `messages`. */
const spanish: Locale = {
  // Every game
  language: 'es',
  tapToPlay: 'Toca el juego para jugar.',
  next: 'Otra palabra',
  problem: ({ code, message }) => PROBLEMS[code] ?? message,
  blank: 'hueco',
  wordSoFar: (letters) => `La palabra: ${letters.join(', ')}.`,
  letters: 'Letras',
  correctLetter: (letter) => `${letter}, está en la palabra`,
  wrongLetter: (letter) => `${letter}, no está en la palabra`,
  sayWord: 'Oír la palabra',
  saySlowly: 'Oírla más despacio',

  // Flower
  flowerGame: 'El juego de la flor',
  blossom: (petals, maxPetals) => `Una flor con ${petals} de ${maxPetals} pétalos abiertos`,
  blossomWon: 'Una flor de colores que lo celebra con mariposas',
  gallows: (parts, maxParts) => `La horca, con ${parts} de ${maxParts} partes`,
  pickLetter: '¡Elige una letra!',
  guessesLeft: (count) => (count === 1 ? 'Queda 1 intento' : `Quedan ${count} intentos`),
  correctGuess: (letter, count) =>
    count > 1 ? `¡Sí! La «${letter}» está ${count} veces.` : `¡Sí! La «${letter}» está.`,
  wrongGuess: (letter) => `No hay ninguna «${letter}».`,
  repeatedGuess: (letter) => `Ya has probado la «${letter}».`,
  emptyGuess: 'Escribe una letra.',
  notALetter: 'Eso no es una letra.',
  severalLetters: 'Solo una letra cada vez.',
  notInAlphabet: 'Esa letra no es de este alfabeto.',
  halfLetter: (letter) => `${letter}…`,
  showClue: 'Pista',
  hint: 'Ayuda',
  hintCost: 'Descubre una letra y gasta un intento',
  hintGiven: (letter) => `Aquí tienes la «${letter}».`,
  hintRefused: 'Sin ayuda en el último intento. ¡Tú puedes!',
  won: (word) => `¡Muy bien! La palabra es ${word}.`,
  lost: (word) => `¡Buen intento! La palabra era ${word}.`,
  letterField: 'Tu letra',
  guess: 'Probar',
  wrongGuesses: (letters) => `No están: ${letters.join(' ')}`,
  studyWord: (word) => `Mira esta palabra: ${word}.`,
  spellIt: 'Escríbela',

  // Spelling from memory
  writeWord: 'Escribe la palabra.',
  checkWord: 'Revisar',
  showWord: 'Verla',
  capitalKey: 'Mayúscula',
  spaceKey: 'espacio',
  deleteKey: 'Borrar',
  nothingWritten: 'Primero escribe algo.',
  spelledRight: '¡Sí! ¡La has escrito bien!',
  putRight: 'Eso es. ¡Muy bien!',
  writeAgain: (tips) =>
    tips.length > 0 ? `Casi: ${tips.join('; ')}. Escríbela otra vez.` : 'Mírala y escríbela.',
  tipDouble: (letter) => `otra ${letter} más`,
  tipSingle: (letter) => `solo una ${letter}`,
  tipMissing: (letter) => `añade ${letter}`,
  tipExtra: (letter) => `quita ${letter}`,
  tipCapital: (letter) => `${letter} mayúscula`,
  tipWrong: (expected, typed) => `${expected}, no ${typed}`,
  tipSwapped: (expected, typed) => `cambia ${typed} por ${expected}`,
  youWrote: (letters) => `Has escrito: ${letters.join(', ')}.`,

  // Practice
  plant: (growth) =>
    ['Una semilla', 'Un brote', 'Una planta con hojas', 'Un capullo', 'Una flor'][growth] ??
    'Una flor muy abierta',
  thirsty: 'Lista para practicar',
  practiceGame: 'Práctica de ortografía',
  lookAndSay: 'Mírala. Dila. Luego tápala.',
  coverWord: 'Taparla',
  wordsDone: 'Palabras hechas',
  sittingDone: '¡Ya está! Mira tus plantas.',
  nothingDue: 'Hoy ya has regado todas tus palabras.',
  moreWords: 'Más palabras',
  practiseAnyway: 'Practicar más',
  notKept: 'El progreso no se está guardando.',

  // Snake and Frog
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

  // Who is playing
  guest: 'Visitante',
  notYou: '¿No eres tú?',
  keepGarden: 'Guardar mi jardín',
  whoIsPlaying: '¿Quién juega?',
  newLearner: '¿Primera vez? Elige un dibujo o un apodo.',
  nickname: 'Apodo',
  pickNameOrPicture: 'Primero elige un dibujo o un apodo.',
  learnerTaken: 'Alguien ya lo tiene. ¿Eres tú, ahí arriba?',
  closeLearners: 'Cerrar',

  // An activity
  activityTitle: 'Ortografía',
  activityProgress: (word, words) => `Palabra ${word} de ${words}`,
  activityFinish: 'Terminar',
  summaryHeading: (correct, words) =>
    correct === words ? '¡Las has acertado todas!' : correct * 2 >= words ? '¡Muy bien!' : '¡Buen esfuerzo!',
  summaryScore: (correct, words, percent) => `Aciertos: ${correct} de ${words} (${percent} %)`,
  summaryRight: 'bien',
  summaryRightLater: 'bien en otro intento',
  summaryMissed: 'para practicar',
  summaryTyped: (typed) => `escribió «${typed}»`,
  summaryRetry: (words) => (words > 1 ? 'Repetir las difíciles' : 'Repetir la difícil'),
  summaryRestart: 'Jugar otra vez',
  summaryName: 'Tu nombre',
  summaryCopy: 'Copiar',
  summaryPrint: 'Imprimir',
  summaryCopied: '¡Copiado! Pégalo para tu profe.',
  summaryCopyByHand: 'Aquí no funciona. Copia este texto.',
};

export default spanish;

import { createInterface } from 'node:readline';

const COLOURS = { red: 31, green: 32, yellow: 33, pink: 35, cyan: 36 };

export type Colour = keyof typeof COLOURS;

export type Terminal = {
  /** Draws a screen, in place of the last one where the terminal can do that. */
  show: (lines: string[]) => void;
  paint: (colour: Colour, text: string) => string;
  /** The next line, or undefined after Ctrl+C or the end of input. */
  ask: (prompt: string) => Promise<string | undefined>;
  close: () => void;
};

export function openTerminal(): Terminal {
  const { stdin, stdout, env } = process;
  const isScreen = stdout.isTTY && env.TERM !== 'dumb';
  const hasColour = isScreen && !env.NO_COLOR;
  const reader = createInterface({ input: stdin, output: stdout, terminal: !!(stdin.isTTY && isScreen) });
  // The iterator keeps lines that arrive before they are asked for, as piped ones do.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on('close', () => (isOpen = false));
  const stop = (): void => reader.close();
  reader.on('SIGINT', stop);
  process.on('SIGINT', stop);
  // Whoever was reading, such as `head`, has gone.
  stdout.on('error', () => process.exit(0));

  return {
    show: (screen) => void stdout.write(`${isScreen ? '\x1b[H\x1b[J' : '\n'}${screen.join('\n')}\n`),
    paint: (colour, text) => (hasColour ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text),
    async ask(prompt) {
      reader.setPrompt(`${prompt} `);
      if (isOpen) reader.prompt();
      else stdout.write(`${prompt} `);
      const { done, value } = await lines.next();
      if (done || !stdin.isTTY) stdout.write('\n');
      return done ? undefined : value;
    },
    close() {
      stdout.write('Goodbye!\n');
      reader.close();
      stdin.destroy();
    },
  };
}

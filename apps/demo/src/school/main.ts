import { encodeActivity, type Activity, type RoundResult } from '@learn-em/core';

const HOMEWORK: Activity = {
  game: 'flower',
  list: {
    title: 'Minibeasts',
    language: 'en',
    words: [
      { word: 'spider', clue: 'It spins a web.', emoji: '🕷️' },
      { word: 'beetle', clue: 'It hides its wings under a hard, shiny case.' },
      { word: 'worm', clue: 'It wriggles through the soil.' },
    ],
  },
};

function show(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

document.addEventListener('learn-em:round-end', (event) => {
  const { word, correct } = (event as CustomEvent<RoundResult>).detail;
  show(
    'latest',
    correct ? `This page heard that you got “${word}”.` : `This page heard that “${word}” was tricky.`,
  );
});

document.addEventListener('learn-em:complete', (event) => {
  show('latest', `This page heard your score: ${(event as CustomEvent<{ score: number }>).detail.score}%.`);
});

// The player says how tall it is, so that its frame needs no scroll bar.
addEventListener('message', ({ source, data }) => {
  const frame = document.querySelector('iframe');
  if (frame && source === frame.contentWindow && data?.subject === 'lti.frameResize')
    frame.height = data.height;
});

void encodeActivity(HOMEWORK).then((code) => {
  const link = new URL(`embed/play.html#${code}`, location.href).href;
  document.getElementById('homework-frame')?.setAttribute('src', link);
  document.getElementById('homework-link')?.setAttribute('href', link);
  show('homework-code', `<iframe src="${link}" title="Minibeasts" width="100%" height="650"></iframe>`);
});

import { buildPage } from '../../export/page';
import { FONT_FILES } from '../font';

type Built = Record<'css' | 'opening' | 'route' | 'read' | 'draw' | 'end', string>;

const inline = (script: string): string => `<script>${script.trim()}</script>`;

/** The text of a link's page, with its parts in the order in which they are needed. */
export function playPage({ css, opening, route, read, draw, end }: Built): string {
  return buildPage({
    title: 'Spelling',
    language: 'en',
    data: {},
    fonts: FONT_FILES.map((font) => ({ ...font, url: font.name })),
    holdsFontsBack: true,
    css,
    script: [inline(route), `<template>${opening}</template>`, ...[read, draw, end].map(inline)].join('\n'),
  });
}

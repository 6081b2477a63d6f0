/** The set of themes can grow. */
export type Theme = 'garden' | 'dark' | 'high-contrast' | 'retro';

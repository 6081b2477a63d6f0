export const pageMain = (): HTMLElement => document.querySelector('main') as HTMLElement;

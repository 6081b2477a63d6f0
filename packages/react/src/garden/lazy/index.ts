// Fetched once a child has a word or opens her garden, since it brings all the drawings.
export { GardenNews } from './GardenNews';
export { GardenPage } from './GardenPage';

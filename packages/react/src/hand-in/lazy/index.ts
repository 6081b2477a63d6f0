// Fetched when Hand in is first pressed, since it brings deflate and the QR library.
export { HandInWays } from './HandInWays';

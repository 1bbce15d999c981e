/** Every game, as demo/build/catalog.js read it when the site was built. */
declare module 'virtual:games' {
  const games: import('./games.js').GameInfo[];
  export default games;
  /** `<arcade-picker>`, described as one more game. */
  export const picker: import('./games.js').GameInfo;
}

// A file that is dropped on no field, and so does not say what it is for.
import { hasAttribute, pictureOf } from './design.js';
import { isPhoto } from './files.js';
import { labelOf } from './labels.js';
import type { Notice } from './notice.js';
import type { Workshop } from './workshop.js';

const PLACES = ['logo-src', 'background-src', 'player-src'];

/**
 * Takes a photo for the background and any other picture for the logo, and offers the other places. A guess never
 * replaces a picture: where its place is taken, the owner is asked. Gives whether the file was placed.
 */
export async function placeStrayFile(workshop: Workshop, file: File, tell: (notice: Notice) => void): Promise<boolean> {
  const offer = (label: (place: string) => string, from?: string): Notice['actions'] =>
    PLACES.filter((place) => place !== from && hasAttribute(workshop.design.game, place)).map((place) => [
      label(labelOf(place).toLowerCase()),
      () => workshop.choose(place, file, from),
    ]);
  try {
    if (file.type.startsWith('audio/'))
      throw new Error(`Drop ${file.name} on the sound that it replaces, under Sound.`);
    const guess = (await isPhoto(file)) ? 'background-src' : 'logo-src';
    if (pictureOf(workshop.design, guess) || workshop.isReading(guess) || !hasAttribute(workshop.design.game, guess)) {
      tell({ text: `What is ${file.name} for?`, actions: offer((place) => `The ${place}`) });
      return false;
    }
    if (!(await workshop.choose(guess, file))) return false;
    const text = `${file.name} is now the ${labelOf(guess).toLowerCase()}.`;
    tell({ text, actions: offer((place) => `Make it the ${place}`, guess) });
    return true;
  } catch (error) {
    tell({ text: (error as Error).message });
    return false;
  }
}

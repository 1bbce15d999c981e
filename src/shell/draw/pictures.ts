import { quote } from '../../engine/error.js';
import { pictureNames, toAttributeName } from '../attributes.js';
import { Controller } from '../controller.js';

/** The page's own pictures, from the `*-src` attributes. */
export class Pictures extends Controller {
  readonly #pictures = new Map<string, { url: string; image?: HTMLImageElement }>();

  /** The picture, once it has loaded. Until then, and if it fails, the game draws its own. */
  get(name: string): HTMLImageElement | undefined {
    return this.#pictures.get(name)?.image;
  }

  override attributeChanged(): void {
    for (const name of pictureNames(this.shell.game)) {
      const url = this.shell.attributes.values[`${name}Src`] as string;
      if (url !== (this.#pictures.get(name)?.url ?? '')) this.#load(name, url);
    }
  }

  protected override connect(): void {
    this.attributeChanged();
  }

  #load(name: string, url: string): void {
    const { shell } = this;
    const entry: { url: string; image?: HTMLImageElement } = { url };
    this.#pictures.set(name, entry);
    shell.stage.invalidate();
    if (!url) return;
    const image = new shell.window.Image();
    image.alt = '';
    image.draggable = false;
    image.onload = (): void => {
      entry.image = image;
      shell.stage.invalidate();
    };
    image.onerror = (): void => {
      if (this.#pictures.get(name) !== entry) return;
      const shown = url.startsWith('data:') ? quote(url) : `"${url.slice(0, 300)}"`;
      shell.report('picture', `${toAttributeName(name)}-src: the picture ${shown} failed to load, so ours is used.`);
    };
    image.src = url;
  }
}

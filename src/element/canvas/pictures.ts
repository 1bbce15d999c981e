import { quote } from '../../engine/error.js';
import { celOf, type Cel, type Fit } from '../../render/own-art.js';
import type { Bounds } from '../../render/stage.js';
import { toAttributeName, type Attributes } from '../../ui/attributes.js';
import { framesReader, pictureReader } from '../attribute-readers.js';

export interface PicturesOptions {
  attributes: Pick<Attributes<object>, 'values' | 'readers'>;
  onChange(): void;
  onFailure(message: string): void;
}

interface Picture {
  url: string;
  image?: HTMLImageElement;
}

/** The page's own pictures, from the attributes that have the `pictureReader`. */
export class Pictures {
  readonly #options: PicturesOptions;
  /** By property name. */
  readonly #pictures = new Map<string, Picture>();

  constructor(options: PicturesOptions) {
    this.#options = options;
  }

  /** The picture of `<name>-src`, once it has loaded. */
  get(name: string): HTMLImageElement | undefined {
    return this.#pictures.get(`${name}Src`)?.image;
  }

  cel(name: string, box: Bounds, step = 0, fit: Fit = 'middle'): Cel | undefined {
    const picture = this.get(name);
    const { [`${name}Frames`]: frames = 1 } = this.#options.attributes.values as Partial<Record<string, number>>;
    return picture && celOf({ name, picture, frames }, box, step, fit);
  }

  /** Loads those whose attribute has changed. `property` names the one that was just set, if any was. */
  refresh(document: Document, property = ''): void {
    const { readers, values } = this.#options.attributes;
    if (readers[property] === framesReader) this.#options.onChange();
    for (const [name, url] of Object.entries(values)) {
      const changed = readers[name] === pictureReader && url !== (this.#pictures.get(name)?.url ?? '');
      if (changed) this.#load(document, name, url as string);
    }
  }

  #load(document: Document, name: string, url: string): void {
    const { onChange, onFailure } = this.#options;
    const picture: Picture = { url };
    this.#pictures.set(name, picture);
    onChange();
    if (!url) return;
    const image = document.createElement('img');
    image.alt = '';
    image.draggable = false;
    image.onload = (): void => {
      picture.image = image;
      onChange();
    };
    image.onerror = (): void => {
      if (this.#pictures.get(name) !== picture) return;
      const shown = url.startsWith('data:') ? quote(url) : `"${url.slice(0, 300)}"`;
      onFailure(`${toAttributeName(name)}: the picture ${shown} failed to load, so ours is used.`);
    };
    image.src = url;
  }
}

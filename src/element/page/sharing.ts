import type { ReactiveElement } from 'lit';
import type { Run } from '../../engine/run.js';
import { isLight } from '../../render/color.js';
import { drawResultCard, type ResultCard } from '../../render/result-card.js';
import type { RunEvent } from '../../run/events.js';
import { Controller } from '../../ui/controller.js';
import type { LiveRegion } from '../../ui/live-region.js';
import { sharedLink } from './challenge-link.js';
import type { LinkTarget } from './link-target.js';
import type { Scene } from '../game-context.js';
import type { SharedAttributes } from '../attribute-readers.js';

export interface SharingOptions {
  attributes: Readonly<Pick<SharedAttributes, 'share' | 'heading' | 'ghost'>>;
  scene: Scene;
  linkTarget: Pick<LinkTarget, 'name'>;
  liveRegion: Pick<LiveRegion, 'announce'>;
  /** The page's address has changed, and with it perhaps the challenge. */
  onAddress(): void;
}

/** Shares a result: by the system's share sheet with a picture, or else as a copied link. */
export class Sharing extends Controller {
  readonly #options: SharingOptions;
  #copied = false;
  #busy = false;

  constructor(host: ReactiveElement, options: SharingOptions) {
    super(host);
    this.#options = options;
  }

  get isOffered(): boolean {
    return !!this.#options.attributes.share;
  }

  /** Whether the link to the result on show is on the clipboard. */
  get copied(): boolean {
    return this.#copied;
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'screen') this.#copied = false;
  }

  /** Where the clipboard is denied too, as in many iframes, `showLink` shows the link for the player to copy. */
  async share(run: Run, showLink: (url: string) => void): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const { attributes, linkTarget } = this.#options;
    const { share } = attributes;
    const { URL: page, baseURI } = this.host.ownerDocument;
    const address = typeof share === 'string' ? new URL(share, baseURI) : new URL(page);
    // On another page, the link leads to the first game of this kind.
    const target = address.pathname === new URL(page).pathname ? linkTarget.name : this.host.localName;
    const url = sharedLink(address, target, 'ghost' in attributes ? run.replay() : '');
    if (!(await this.#openSheet(run, url, address.host)) && !(await this.#copy(url))) showLink(url);
    this.#busy = false;
  }

  protected override connect(): void {
    this.listen(this.window, 'hashchange', () => this.isOffered && this.#options.onAddress());
  }

  /** Says whether the player was shown the sheet. */
  async #openSheet(run: Run, url: string, site: string): Promise<boolean> {
    const { navigator } = this.window;
    if (!navigator.share) return false;
    const { text } = this.#options.scene;
    const title = this.#options.attributes.heading || text.get('title');
    const score = text.score(run.score);
    try {
      const files = await this.#picture({ title, score, scoreLabel: text.get('score'), site });
      const words = { title, text: text.get('shareText', { score, title }), url };
      await navigator.share(navigator.canShare?.({ files }) ? { ...words, files } : words);
      return true;
    } catch (error) {
      return (error as Error).name === 'AbortError';
    }
  }

  async #picture(words: ResultCard): Promise<File[]> {
    const { stage, pictures } = this.#options.scene;
    // A picture from another origin cannot be read back out of a canvas, so then the card does without.
    const blob = await this.#paint({ ...words, scene: stage.canvas, logo: pictures.get('logo') }).catch(() =>
      this.#paint(words),
    );
    return blob ? [new File([blob], 'score.png', { type: blob.type })] : [];
  }

  #paint(card: ResultCard): Promise<Blob | null> {
    const { theme } = this.#options.scene;
    const canvas = this.host.ownerDocument.createElement('canvas');
    drawResultCard(canvas, theme, isLight(theme.colors.text) ? '#000' : '#fff', card);
    return new Promise((resolve) => canvas.toBlob(resolve));
  }

  /** Returns whether the link is on the clipboard. */
  async #copy(url: string): Promise<boolean> {
    const { scene, liveRegion } = this.#options;
    try {
      await this.window.navigator.clipboard.writeText(url);
    } catch {
      return false;
    }
    liveRegion.announce(scene.text.get('copied'));
    return (this.#copied = true);
  }
}

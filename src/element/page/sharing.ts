import type { ReactiveElement } from 'lit';
import { numberOfDay } from '../../engine/daily.js';
import type { Run } from '../../engine/run.js';
import { isLight } from '../../render/color.js';
import { drawResultCard, type ResultCard } from '../../render/result-card.js';
import type { Daily } from '../../run/daily.js';
import type { RunEvent } from '../../run/events.js';
import { Controller } from '../../ui/controller.js';
import type { LiveRegion } from '../../ui/live-region.js';
import { sharedLink } from './challenge-link.js';
import type { LinkTarget } from './link-target.js';
import type { Scene } from '../game-context.js';
import type { SharedAttributes } from '../attribute-readers.js';

export interface SharingOptions {
  attributes: Readonly<Pick<SharedAttributes, 'share' | 'heading' | 'ghost' | 'kiosk'>>;
  scene: Scene;
  daily: Pick<Daily, 'of' | 'streak'>;
  linkTarget: Pick<LinkTarget, 'name'>;
  liveRegion: Pick<LiveRegion, 'announce'>;
  /** The page's address has changed, and with it perhaps the challenge. */
  onAddress(): void;
}

/** Shares a result: by the system's share sheet with a picture, or else as a copied link. A daily's is one line. */
export class Sharing extends Controller {
  readonly #options: SharingOptions;
  #copied = false;
  #busy = false;

  constructor(host: ReactiveElement, options: SharingOptions) {
    super(host);
    this.#options = options;
  }

  /** Whether what was shared of the result on show is on the clipboard. */
  get copied(): boolean {
    return this.#copied;
  }

  /** A daily's line can be shared unless the page says no. It has a link only if the page has asked for sharing. */
  isOffered(run?: Run): boolean {
    const { attributes, daily } = this.#options;
    return !attributes.kiosk && (!!attributes.share || (!!daily.of(run) && !this.host.hasAttribute('share')));
  }

  onEvent(event: RunEvent): void {
    if (event.type === 'screen') this.#copied = false;
  }

  /** Where the clipboard is denied too, as in many iframes, `show` shows the text for the player to copy. */
  async share(run: Run, show: (text: string) => void): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    const line = this.#dailyLine(run);
    const url = this.#link(!line && 'ghost' in this.#options.attributes ? run.replay() : '');
    const text = [line, url].filter(Boolean).join('\n');
    if (!(await this.#openSheet(run, line, url)) && !(await this.#copy(text, line ? 'codeCopied' : 'copied')))
      show(text);
    this.#busy = false;
  }

  protected override connect(): void {
    this.listen(this.window, 'hashchange', () => this.isOffered() && this.#options.onAddress());
  }

  get #title(): string {
    return this.#options.attributes.heading || this.#options.scene.text.get('title');
  }

  /** Such as "Blappy Fird · Daily #12 · Score 31 · 🔥3". It names a speed that is not the normal one. */
  #dailyLine(run: Run): string | undefined {
    const {
      daily,
      scene: { text },
    } = this.#options;
    const day = daily.of(run)?.day;
    if (day === undefined) return undefined;
    const { speed } = run.settings;
    const score = `${text.get('score')} ${text.score(run.score)}${speed === 1 ? '' : ` (${text.number(speed)}×)`}`;
    const streak = daily.streak > 1 && `🔥${text.number(daily.streak)}`;
    return [this.#title, text.get('daily', { number: numberOfDay(day) }), score, streak].filter(Boolean).join(' · ');
  }

  #link(replay: string): string | undefined {
    const {
      attributes: { share },
      linkTarget,
    } = this.#options;
    if (!share) return undefined;
    const { URL: page, baseURI } = this.host.ownerDocument;
    const address = typeof share === 'string' ? new URL(share, baseURI) : new URL(page);
    // On another page, the link leads to the first game of this kind.
    const target = address.pathname === new URL(page).pathname ? linkTarget.name : this.host.localName;
    return sharedLink(address, target, replay);
  }

  /** Says whether the player was shown the sheet. A daily's line goes with no picture, which many apps would take alone. */
  async #openSheet(run: Run, line?: string, url?: string): Promise<boolean> {
    const { navigator } = this.window;
    if (!navigator.share) return false;
    const { text } = this.#options.scene;
    const title = this.#title;
    const score = text.score(run.score);
    try {
      const files =
        !line && (await this.#picture({ title, score, scoreLabel: text.get('score'), site: new URL(url!).host }));
      const words = { title, text: line ?? text.get('shareText', { score, title }), ...(url && { url }) };
      await navigator.share(files && navigator.canShare?.({ files }) ? { ...words, files } : words);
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

  /** Returns whether the text is on the clipboard. `done` is the key of the text that says so. */
  async #copy(text: string, done: string): Promise<boolean> {
    const { scene, liveRegion } = this.#options;
    try {
      await this.window.navigator.clipboard.writeText(text);
    } catch {
      return false;
    }
    liveRegion.announce(scene.text.get(done));
    return (this.#copied = true);
  }
}

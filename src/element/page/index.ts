import type { ReactiveElement } from 'lit';
import { LiveRegion } from '../../ui/live-region.js';
import { WakeLock } from '../../ui/wake-lock.js';
import type { Scene } from '../game-context.js';
import type { Group, GroupOptions } from '../group.js';
import type { ResultWording } from '../result-wording.js';
import { Announcements } from './announcements.js';
import type { DomEvents } from './dom-events.js';
import { Form } from './form.js';
import { FullScreen } from './full-screen.js';
import { Kiosk } from './kiosk.js';
import { LinkTarget } from './link-target.js';
import { Sharing } from './sharing.js';

export interface PageOptions extends GroupOptions {
  internals: ElementInternals;
  events: Pick<DomEvents, 'saveThrottle'>;
  wording: ResultWording;
  scene: Scene;
}

export interface PageGroup extends Group {
  form: Form;
  fullScreen: FullScreen;
  sharing: Sharing;
  kiosk: Kiosk;
  liveRegion: LiveRegion;
}

/** Makes the parts that reach beyond the element: its form, full screen, sharing, a kiosk's visits, and what a screen reader is told. */
export function createPageGroup(host: ReactiveElement, options: PageOptions): PageGroup {
  const { game, text, lifecycle, internals, events, wording, scene } = options;
  const { session, currentBest, daily, feats } = lifecycle;
  const attributes = options.attributes.values;

  const form = new Form(host, { internals, attributes, text, scope: () => lifecycle.scope });
  const fullScreen = new FullScreen(host, { attributes, onBrowserExit: () => session.pause() });
  const liveRegion = new LiveRegion(host);
  const announcements = new Announcements({ text, wording, currentBest, feats, liveRegion });
  const linkTarget = new LinkTarget(host, () => !!attributes.share);
  const sharing = new Sharing(host, {
    attributes,
    scene,
    daily,
    linkTarget,
    liveRegion,
    onAddress: () => lifecycle.followAttributes(),
  });
  const kiosk = new Kiosk(host, {
    attributes,
    session,
    isGameOfTurns: !game.reflex,
    endVisit: () => lifecycle.endVisit(),
  });
  const wakeLock = new WakeLock(host, () => attributes.kiosk);

  return {
    controllers: [form, events.saveThrottle, fullScreen, sharing, linkTarget, kiosk, wakeLock],
    form,
    fullScreen,
    sharing,
    kiosk,
    liveRegion,
    onEvent(event) {
      for (const part of [form, fullScreen, sharing, kiosk, announcements]) part.onEvent(event);
    },
  };
}

import type { HostPage } from '../../run/host-page.js';
import type { SharedAttributes } from '../attribute-readers.js';
import { challengeIn } from './challenge-link.js';
import type { DomEvents } from './dom-events.js';

/** The page as a run's life sees it, with the DOM left out. */
export function hostPageOf(host: Element, attributes: Pick<SharedAttributes, 'share'>, events: DomEvents): HostPage {
  return {
    // Only a page that shares its results takes a challenge from its address.
    linkedChallenge: () => (attributes.share ? challengeIn(host.ownerDocument.URL) : ''),
    namesDifficulty: () => host.hasAttribute('difficulty'),
    ask: (request) => events.ask(request),
    tell: (event) => events.tell(event),
    report: (code, message) => events.report(code, message),
  };
}

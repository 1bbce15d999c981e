import { html, type TemplateResult } from 'lit';
import type { Text } from '../../ui/text.js';
import type { Campaign } from '../boards/board.js';

/** A new tab keeps the form, and lets the link out of an iframe. A kiosk shows the address, for the visitor's own phone. */
function link(url: string, words: string, isKiosk: boolean): TemplateResult {
  if (isKiosk) return html`<span class="address">${words}: <bdi>${url.replace('https://', '')}</bdi></span>`;
  return html`<a part="link" href=${url} target="_blank" rel="noopener noreferrer">${words}</a>`;
}

/** The terms and the privacy notice. The server may be anyone's, so only `https:` addresses are linked. */
export function renderLegalLinks(text: Text, campaign: Campaign | undefined, isKiosk: boolean): unknown {
  const links = (['terms', 'privacy'] as const).filter((key) => campaign?.[key]?.startsWith('https://'));
  return links.length
    ? html`<p class="links">${links.map((key) => link(campaign![key]!, text.get(key), isKiosk))}</p>`
    : '';
}

/** The way from a board that may not ask for details to the page that does. It names the host that it leads to. */
export function renderPageLink(text: Text, src: string, isKiosk: boolean): unknown {
  const [, root, host, id] = /^(https?:\/\/([^/]+).*)\/boards\/([\w-]+)$/.exec(src) ?? [];
  return id
    ? html`<p class="elsewhere">${link(`${root}/play/${id}`, text.get('elsewhere'), isKiosk)} <small>${host}</small></p>`
    : '';
}

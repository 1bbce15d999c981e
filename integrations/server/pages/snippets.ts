// The ways to put a campaign on a site. Each holds only its address, so it follows every later change.
import { asciiHtml } from '../../../demo/configure/snippets/markup.js';

export interface Snippet {
  name: string;
  advice: string;
  code: string;
}

export const addressOf = (id: string): string => new URL(`play/${id}`, location.href).href;

export function snippetsOf(id: string, title: string): Snippet[] {
  const [address, script, name] = [addressOf(id), new URL('cdn/arcade-campaign.js', location.href).href, title].map(
    asciiHtml,
  );
  return [
    {
      name: 'A page',
      advice: 'Paste it where the game goes. It shows the prize, the game and the board within your own page.',
      code: `<script src="${script}" defer></script>\n<arcade-campaign src="${address}">\n  <a href="${address}">${name}</a>\n</arcade-campaign>`,
    },
    {
      name: 'An iframe',
      advice: 'For a site builder that allows no script. It shows the campaign’s whole page.',
      code: `<iframe\n  src="${address}"\n  title="${name}"\n  allow="fullscreen; gamepad; clipboard-write; web-share"\n  style="width: 100%; height: min(900px, 90vh); border: 0"\n></iframe>`,
    },
    {
      name: 'WordPress',
      advice:
        'Install the plugin. Then add its Campaign block and paste the address, or paste this into a Shortcode block.',
      code: `[arcade-elements campaign="${address}"]`,
    },
  ];
}

import { html } from 'lit';
import type { Run } from '../../engine/run.js';
import { ICONS } from '../../ui/icons.js';
import type { Text } from '../../ui/text.js';
import type { Buttons } from '../../ui/widgets.js';
import type { Sharing } from '../page/sharing.js';
import type { Dialog } from './dialog.js';

export interface ShareButtonOptions {
  text: Text;
  buttons: Buttons;
  sharing: Pick<Sharing, 'isOffered' | 'copied' | 'share'>;
  dialog: Pick<Dialog, 'open'>;
}

export function renderShareButton(
  { text, buttons, sharing, dialog }: ShareButtonOptions,
  run: Run,
  isDaily: boolean,
): unknown {
  if (!sharing.isOffered(run)) return '';
  const show = (shared: string): void =>
    dialog.open(
      () => text.get(isDaily ? 'copy' : 'copyLink'),
      () => html`<p class="link" dir="auto">${shared}</p>`,
    );
  const label = html`<span class="share-label">${text.get('share')}</span>`;
  const [icon, content] = sharing.copied
    ? [ICONS.done, text.get(isDaily ? 'codeCopied' : 'copied')]
    : [ICONS.share, label];
  return buttons.button({ text: 'share', icon, content, part: 'share', act: () => void sharing.share(run, show) });
}

// A block that holds a campaign's address, and takes all else from its server. includes/campaign.php renders it.
import { loadScript } from './load-script.js';
import { __, campaignScript, h, wp } from './wordpress.js';

const { Notice, Placeholder, TextControl } = wp.components;
const { useEffect, useRef, useState } = wp.element;

/** What the address is until it is typed. */
export const NO_ADDRESS = 'https://';
const WHOLE_ADDRESS = /\/(play|boards)\/[\w-]+\/?([?#]|$)/i;
/** The server is asked once the typing has paused for this long. */
const PAUSE_MS = 600;

export function AddressControl({ value = '', onChange }) {
  return h(TextControl, {
    label: __("The campaign's address", 'arcade-elements'),
    help: __('Its game, look, form and prize are set on its server.', 'arcade-elements'),
    placeholder: 'https://scores.example.com/play/spring',
    value: value === NO_ADDRESS ? '' : value,
    onChange: (typed) => onChange(typed || NO_ADDRESS),
  });
}

function usePaused(value) {
  const [paused, setPaused] = useState(value);
  useEffect(() => {
    const timer = setTimeout(setPaused, PAUSE_MS, value);
    return () => clearTimeout(timer);
  }, [value]);
  return paused;
}

/** It cannot be played here, since a run would spend a try and leave an entry in the real campaign. */
export function CampaignPreview({ address, onChange, isSelected }) {
  const box = useRef();
  const src = usePaused(address).trim();
  const [failed, setFailed] = useState();
  const isWhole = WHOLE_ADDRESS.test(src);
  useEffect(() => {
    box.current.inert = true;
    box.current.addEventListener('campaign-error', ({ target }) => setFailed(target.getAttribute('src')));
    loadScript(box.current.ownerDocument, campaignScript);
  }, []);
  const advice = __(
    'No campaign answers at this address. Check it, and that this site is among those that may show the campaign.',
    'arcade-elements',
  );
  return h(
    'div',
    null,
    (isSelected || !isWhole) &&
      h(
        Placeholder,
        { icon: 'awards', label: __('Campaign', 'arcade-elements') },
        h('div', { style: { flex: 1 } }, h(AddressControl, { value: address, onChange })),
      ),
    src !== NO_ADDRESS &&
      (failed === src || !isWhole) &&
      h(Notice, { status: 'warning', isDismissible: false }, advice),
    h('div', { ref: box }, isWhole && h('arcade-campaign', { key: src, src, storage: 'none' })),
  );
}

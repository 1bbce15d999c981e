const CONFIRMATION_MS = 2000;

/** An element that the page's own HTML is known to hold. */
export function find<Found extends HTMLElement = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Makes each `<button data-copy="id">` copy the text of the element with that id. */
export function enableCopyButtons(): void {
  document.addEventListener('click', async ({ target }) => {
    const button = (target as Element).closest<HTMLElement>('[data-copy]');
    if (!button) return;
    const label = (button.dataset.label ??= button.textContent);
    button.ariaLive = 'polite';
    button.textContent = await copy(find(`#${button.dataset.copy}`));
    setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
  });
}

/** Where the clipboard is denied, as over plain HTTP, the text is selected for the visitor to copy. */
async function copy(source: HTMLElement): Promise<string> {
  try {
    await navigator.clipboard.writeText(source.textContent);
    return 'Copied';
  } catch {
    getSelection()?.selectAllChildren(source);
    return 'Selected: copy it';
  }
}

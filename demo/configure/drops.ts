/**
 * Hands a file that is dropped anywhere on the page to `take`, with the `data-drop` of the field under it. Left to
 * itself, the browser would leave the page to show the file.
 */
export function hearDrops(take: (file: File, field: string | undefined) => void): void {
  const fieldUnder = ({ target }: Event): HTMLElement | null => (target as Element).closest('[data-drop]');
  const unmark = (): void => document.querySelector('.dropping')?.classList.remove('dropping');
  document.addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    unmark();
    fieldUnder(event)?.classList.add('dropping');
  });
  document.addEventListener('dragleave', unmark);
  document.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    unmark();
    take(file, fieldUnder(event)?.dataset.drop);
  });
}

export interface Drop {
  files: File[];
  /** The folder that was dropped, if one was. */
  directory?: FileSystemDirectoryEntry;
  /** The `data-drop` of the field under it. */
  field?: string;
}

/** Hands whatever is dropped anywhere on the page to `take`. Left to itself, the browser would leave to show it. */
export function hearDrops(take: (drop: Drop) => void, signal?: AbortSignal): void {
  const fieldUnder = ({ target }: Event): HTMLElement | null => (target as Element).closest('[data-drop]');
  const unmark = (): void => document.querySelector('.dropping')?.classList.remove('dropping');
  document.addEventListener(
    'dragover',
    (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      unmark();
      fieldUnder(event)?.classList.add('dropping');
    },
    { signal },
  );
  document.addEventListener('dragleave', unmark, { signal });
  document.addEventListener(
    'drop',
    (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      unmark();
      const { files, items } = event.dataTransfer;
      const entry = [...items].map((item) => item.webkitGetAsEntry()).find((each) => each?.isDirectory);
      take({ files: [...files], directory: entry as Drop['directory'], field: fieldUnder(event)?.dataset.drop });
    },
    { signal },
  );
}

/** A dialog that leaves the page when it closes. Its heading must have the id `dialog-title`. */
export function createDialog(className: string): HTMLDialogElement {
  const dialog = document.body.appendChild(Object.assign(document.createElement('dialog'), { className }));
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  dialog.addEventListener('close', () => dialog.remove());
  return dialog;
}

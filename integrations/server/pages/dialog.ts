import { html, render } from 'lit';

/** A dialog that leaves the page when it closes. Its heading must have the id `dialog-title`. */
export function createDialog(className: string): HTMLDialogElement {
  const dialog = document.body.appendChild(Object.assign(document.createElement('dialog'), { className }));
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  dialog.addEventListener('close', () => dialog.remove());
  return dialog;
}

interface Question {
  title: string;
  content: unknown;
  /** The words on the button that agrees. */
  yes: string;
  isDangerous?: boolean;
}

/** Gives whether the owner agreed. The second click of a double click on what opened it does not count. */
export function ask({ title, content, yes, isDangerous }: Question): Promise<boolean> {
  const dialog = createDialog('question');
  const answer = (value: string) => (click: MouseEvent) => click.detail < 2 && dialog.close(value);
  const question = html`<h2 id="dialog-title">${title}</h2>
    ${content}
    <div class="buttons">
      <button class="button" autofocus @click=${answer('')}>Cancel</button>
      <button class="button ${isDangerous ? 'danger' : 'primary'}" @click=${answer('yes')}>${yes}</button>
    </div>`;
  render(question, dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve(dialog.returnValue === 'yes')));
}

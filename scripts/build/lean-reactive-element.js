// Stands in for @lit/reactive-element in the single-file scripts. The elements use its update cycle and its
// controllers, and neither its reactive properties nor its styles, which are 2 kB of every game when gzipped.
export class ReactiveElement extends (globalThis.HTMLElement ?? Object) {
  #controllers = [];
  #enable;
  updateComplete = new Promise((resolve) => (this.#enable = resolve));
  isUpdatePending = true;

  addController(controller) {
    this.#controllers.push(controller);
  }

  createRenderRoot() {
    return this.shadowRoot ?? this.attachShadow(this.constructor.shadowRootOptions);
  }

  connectedCallback() {
    this.#enable(true);
    for (const controller of this.#controllers) controller.hostConnected?.();
  }

  disconnectedCallback() {
    for (const controller of this.#controllers) controller.hostDisconnected?.();
  }

  requestUpdate() {
    if (this.isUpdatePending) return;
    this.isUpdatePending = true;
    this.updateComplete = Promise.resolve().then(() => {
      this.performUpdate();
      return !this.isUpdatePending;
    });
  }

  performUpdate() {
    if (!this.isUpdatePending) return;
    this.renderRoot ??= this.createRenderRoot();
    try {
      for (const controller of this.#controllers) controller.hostUpdate?.();
      this.update();
    } catch (error) {
      this.isUpdatePending = false;
      throw error;
    }
    this.hasUpdated = true;
    for (const controller of this.#controllers) controller.hostUpdated?.();
  }

  update() {
    this.isUpdatePending = false;
  }
}

/** Every `css` template has become a string by the time that this is bundled. */
export const css = undefined;

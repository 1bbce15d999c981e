import { LitElement } from 'lit';

/** A part of the admin page. It has no shadow root, so the page's one style sheet reaches it. */
export class PageElement extends LitElement {
  protected override createRenderRoot(): this {
    return this;
  }
}

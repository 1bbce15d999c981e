/** Defines a tag. It does nothing if the tag is taken, as by a second copy of the script, or with no DOM. */
export function define(tag: string, element: CustomElementConstructor): void {
  const registry = globalThis.customElements as CustomElementRegistry | undefined;
  if (registry && !registry.get(tag)) registry.define(tag, element);
}

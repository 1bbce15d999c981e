/** The node of our own at which an event began. What the page has slotted in is the page's, and gives nothing. */
export function ownTarget(root: ShadowRoot, event: Event): Element | undefined {
  // The path is asked, and not the tree, since a button's own click may have removed it by now.
  const path = event.composedPath();
  const inside = path.slice(0, Math.max(0, path.indexOf(root))) as Element[];
  const isSlotted = inside.some((node, at) => node.localName === 'slot' && at && inside[at - 1].parentNode !== node);
  return isSlotted ? undefined : inside[0];
}

/** The button, other than a touch control, that holds a node. */
export function buttonAt(node?: Element | null): HTMLElement | undefined {
  return node?.closest<HTMLElement>('button:not([data-action])') ?? undefined;
}

/** Whether the game hides the page, in full screen or by filling the window. */
export function isExpanded(root: ShadowRoot): boolean {
  return !!root.fullscreenElement || !!root.querySelector('[popover]');
}

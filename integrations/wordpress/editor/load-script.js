/** From WordPress 6.3 the canvas is an iframe, whose window needs the tags defined in it. */
export function loadScript(page, src) {
  if ([...page.scripts].some((other) => other.src === src)) return;
  page.head.append(Object.assign(page.createElement('script'), { src }));
}

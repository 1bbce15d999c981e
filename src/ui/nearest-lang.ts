/** The nearest `lang` at or above an element, looking out of shadow trees too. */
export function nearestLang(element?: Element): string {
  if (!element) return '';
  return element.closest('[lang]')?.getAttribute('lang') ?? nearestLang((element.getRootNode() as ShadowRoot).host);
}

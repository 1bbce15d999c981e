// Fetches the scripts of our tags from beside the script that is running.
import { nearestLang } from '../ui/nearest-lang.js';

/** What stands between the tag and `.js` in a script's name, by language. English has nothing there. */
export type Suffixes = Record<string, string>;

/**
 * Fetches the script of an element's tag, in the element's language. It resolves once the tag is defined, and rejects
 * if it cannot be. Scripts that are `inOrder` run in the order of the calls.
 */
export type FetchScript = (element: Element, inOrder?: boolean) => Promise<unknown>;

/** Each of our scripts holds a copy of this module, so they know of one another's requests only through the document. */
interface OwnScript extends HTMLScriptElement {
  arcadeDefined?: Promise<void>;
}

interface Policy {
  createScriptURL(url: string): string;
}

declare const self: { trustedTypes?: { createPolicy(name: string, rules: Policy): Policy } };

/** These have every language in one script, or no text of their own. */
const ONE_SCRIPT = /picker|campaign/;
const AS_IT_IS: Policy = { createScriptURL: (url) => url };

/** Call this while the script runs. `name` is a part of its address, by which it is found if it runs as a module. */
export function scriptsBeside(name: string, suffixes: Suffixes): FetchScript {
  const own = (document.currentScript ?? document.querySelector(`script[src*=${name}]`)) as HTMLScriptElement | null;
  let policy: Policy | undefined;

  /** An optimiser may move this script, so the page can say in `script` where on its own site it belongs. */
  function baseFor(element: Element): URL {
    const home = new URL(own?.src || location.href);
    const named = new URL(element.closest('[script]')?.getAttribute('script') ?? home, element.baseURI);
    return named.origin === location.origin ? named : home;
  }

  function add(tag: string, url: string, inOrder?: boolean): OwnScript {
    const script: OwnScript = document.createElement('script');
    // A page that requires Trusted Types allows only the name of Lit's policy. Ours never leaves this function.
    policy ??= self.trustedTypes?.createPolicy('lit-html', AS_IT_IS) ?? AS_IT_IS;
    script.src = policy.createScriptURL(url);
    script.nonce = own?.nonce ?? '';
    script.async = !inOrder;
    script.arcadeDefined = new Promise((resolve, reject) => {
      // Some servers answer for a missing file with a page, which loads and defines nothing.
      script.onload = script.onerror = (): void => {
        if (customElements.get(tag)) return resolve();
        script.remove();
        reject(new Error(`${url} failed to load.`));
      };
    });
    return document.head.appendChild(script);
  }

  return async (element, inOrder) => {
    const tag = element.localName;
    const [language] = /[a-z]+|$/.exec(nearestLang(element).toLowerCase())!;
    const suffix = Object.hasOwn(suffixes, language) && !ONE_SCRIPT.test(tag) ? `.${suffixes[language]}` : '';
    // A second script for a tag only adds its language.
    if (!suffix && customElements.get(tag)) return;
    const base = baseFor(element);
    const url = new URL(`${tag}${suffix}.js${base.search}`, base).href;
    const asked = [...document.scripts].find((script: OwnScript) => script.arcadeDefined && script.src === url);
    return ((asked as OwnScript) ?? add(tag, url, inOrder)).arcadeDefined;
  };
}

// What MDN's compatibility data says of the oldest browsers that the build targets.
import { createRequire } from 'node:module';
import type { BrowserName, CompatData, Identifier, SimpleSupportStatement } from '@mdn/browser-compat-data';
import { BROWSERS } from '../build/target.js';

export const DATA: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A use of a feature, which is a path in the data, such as `css.selectors.has`. */
export interface Use {
  feature: string;
  /** Within the text that was searched. */
  offset: number;
  /** The prefixes with which the same rule also uses it. */
  prefixes?: string[];
}

const ON_PHONES: Record<string, string> = {
  chrome: 'chrome_android',
  firefox: 'firefox_android',
  safari: 'safari_ios',
};

const OLDEST = BROWSERS.flatMap((target) => {
  const [, name, version] = /^(\D+)(.*)$/.exec(target)!;
  return [name, ON_PHONES[name]].map((browser) => ({ browser: browser as BrowserName, version }));
});

export function entryOf(feature: string): Identifier | undefined {
  const child = (parent: Identifier | undefined, key: string) =>
    parent && Object.hasOwn(parent, key) ? parent[key] : undefined;
  return feature.split('.').reduce(child, DATA as unknown as Identifier);
}

function isReached(release: string | boolean | undefined, version: string): boolean {
  return typeof release === 'string' && release.replace('≤', '').localeCompare(version, 'en', { numeric: true }) <= 0;
}

/** The oldest browsers that lack a feature, or have only a part of it. */
export function browsersWithout({ feature, prefixes = [] }: Omit<Use, 'offset'>): string[] {
  const support = entryOf(feature)?.__compat?.support ?? {};
  const holds = (statement: SimpleSupportStatement, version: string): boolean =>
    isReached(statement.version_added, version) &&
    !isReached(statement.version_removed, version) &&
    !(statement.flags || statement.partial_implementation || statement.alternative_name) &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return OLDEST.filter(({ browser, version }) => {
    const statements = support[browser];
    return statements && ![statements].flat().some((statement) => holds(statement, version));
  }).map(({ browser, version }) => `${browser} ${version}`);
}

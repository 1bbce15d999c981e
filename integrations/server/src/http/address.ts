import ipaddr from 'ipaddr.js';

/**
 * What limits by address count under. Each proxy adds the address that it saw to `X-Forwarded-For`, so only that many
 * from its end can be believed. An IPv6 household has a whole /64, which counts as one.
 */
export function addressKey(peer: string | undefined, forwarded: string | undefined, proxies: number): string {
  const hops = [...(forwarded?.split(',') ?? []), peer ?? ''];
  const hop = hops[Math.max(0, hops.length - 1 - proxies)].trim();
  const text = /^\[(.+)\](:\d+)?$/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, '$1');
  if (/^[\d.]{7,15}$/.test(text)) return text;
  if (!ipaddr.isValid(text)) return 'unknown';
  const address = ipaddr.process(text);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

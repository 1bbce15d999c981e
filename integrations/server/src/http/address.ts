// Works out a visitor's network address, behind whatever proxies the request came through.
import ipaddr from 'ipaddr.js';
import { SetupError } from '../config.js';
import { isPrivate, parseIp, type Address } from '../ip.js';

export interface Proxies {
  /** How many add to `X-Forwarded-For`. By default, all those on loopback or a private network. */
  proxies?: number;
  /** The header in which a CDN or a host gives the visitor's address. */
  addressHeader?: string;
}

export interface Socket {
  remoteAddress?: string;
  localPort?: number;
  destroyed?: boolean;
}

export function checkProxies({ addressHeader }: Proxies): void {
  if (!addressHeader || /^[\w-]+$/.test(addressHeader)) return;
  throw new SetupError(`ADDRESS_HEADER takes a header's name, such as CF-Connecting-IP, not "${addressHeader}".`);
}

/** A Unix socket, or a program that calls the handler itself, is as local as loopback. A closed TCP socket is not. */
function peerOf({ remoteAddress, localPort, destroyed }: Socket = {}): string {
  return remoteAddress ?? (localPort || destroyed ? '' : '127.0.0.1');
}

/**
 * Each proxy adds the address that it saw to `X-Forwarded-For`, so the list is read from its end, and only as far as
 * the proxies are believed. Whatever lies before that, the visitor may have written.
 */
export function visitorAddress(
  socket: Socket | undefined,
  header: (name: string) => string | undefined,
  { proxies, addressHeader }: Proxies,
): Address | undefined {
  const listIn = (name: string): string[] =>
    (header(name) ?? '')
      .split(',')
      .map((hop) => hop.trim())
      .filter(Boolean);
  const named = addressHeader && parseIp(listIn(addressHeader).at(-1) ?? '');
  if (named) return named;
  const hops = [peerOf(socket), ...listIn('x-forwarded-for').reverse()];
  if (proxies !== undefined) return parseIp(hops[Math.min(proxies, hops.length - 1)]);
  return parseIp(hops.find((hop, index) => index === hops.length - 1 || !isPrivate(hop))!);
}

/** The key under which a visitor is counted for limits. An IPv6 household has a whole /64, which counts as one. */
export function addressKey(address: Address | undefined): string {
  if (!(address instanceof ipaddr.IPv6)) return address?.toString() ?? 'unknown';
  if (address.range() === 'loopback') return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

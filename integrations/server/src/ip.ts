// Reads IP addresses, and tells those on the owner's own machine and network.
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;

const PRIVATE_RANGES = ['loopback', 'private', 'linkLocal', 'uniqueLocal'];

/** A proxy may add the port, as in `192.0.2.1:443` or `[2001:db8::1]:443`. */
export function parseIp(hop: string): Address | undefined {
  const text = /^\[(.+)\](:\d+)?$/.exec(hop)?.[1] ?? hop.replace(/^([\d.]+):\d+$/, '$1');
  return isIP(text) ? ipaddr.process(text.split('%')[0]) : undefined;
}

export const isPrivate = (hop: string): boolean => PRIVATE_RANGES.includes(parseIp(hop)?.range() ?? '');

export const isLoopback = (host: string): boolean =>
  host.toLowerCase() === 'localhost' || parseIp(host)?.range() === 'loopback';

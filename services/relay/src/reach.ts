import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { RelayAddresses } from '@darklantern/table';

export const isLoopback = (address: string): boolean => /^(::1$|(::ffff:)?127\.)/.test(address);

const isWildcard = (address: string) => address === '0.0.0.0' || address === '::';

const originOf = (scheme: string, host: string, port: number) =>
  `${scheme}://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** The address to open on the relay's own machine. */
export const ownOrigin = (scheme: string, { address, port }: AddressInfo): string =>
  originOf(scheme, isWildcard(address) ? '127.0.0.1' : address, port);

/** Read from this machine's own interfaces. Nothing is contacted. */
export function reachOf(
  scheme: string,
  { address, port }: Pick<AddressInfo, 'address' | 'port'>,
  interfaces = networkInterfaces,
): RelayAddresses {
  if (isLoopback(address)) return { loopbackOnly: true, addresses: [] };
  const hosts = isWildcard(address)
    ? Object.values(interfaces())
        .flatMap((entries) => entries ?? [])
        .filter((entry) => entry.family === 'IPv4' && !entry.internal)
        .map((entry) => entry.address)
    : [address];
  return { loopbackOnly: false, addresses: hosts.map((host) => originOf(scheme, host, port)) };
}

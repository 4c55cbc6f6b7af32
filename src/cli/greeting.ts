import type { NetworkInterfaceInfo } from 'node:os';
import { renderUnicodeCompact } from 'uqr';

type Interfaces = Readonly<
  Record<string, readonly Pick<NetworkInterfaceInfo, 'address' | 'internal'>[] | undefined>
>;

const EVERY_INTERFACE = ['0.0.0.0', '::'];
/** Bridges of containers and virtual machines, which a phone cannot reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox)/i;

function link(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

function isLoopback(address: string): boolean {
  return address === '::1' || address.startsWith('127.');
}

/** The likeliest for a phone first. */
function networkAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([first], [second]) => Number(VIRTUAL.test(first)) - Number(VIRTUAL.test(second)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ address, internal }) => !internal && !address.includes(':'))
    .map(({ address }) => address);
}

/** What the command prints once it listens on `address`. */
export function greeting(address: string, port: number, interfaces: Interfaces): string {
  const everywhere = EVERY_INTERFACE.includes(address);
  const opening = `Seven Feet is at ${link(everywhere ? '127.0.0.1' : address, port)}`;
  if (isLoopback(address)) return `${opening}\nAdd --host to open it from a phone. Ctrl+C stops it.`;
  const links = (everywhere ? networkAddresses(interfaces) : [address]).map((each) => link(each, port));
  return [
    opening,
    ...links.map((each) => `On other devices: ${each}`),
    links[0] ? `\n${renderUnicodeCompact(links[0], { border: 2 })}\n` : 'This computer is on no network yet.',
    'Other devices can play and save over plain http, but installing and playing offline need https.',
    'Ctrl+C stops it.',
  ].join('\n');
}

import { renderUnicodeCompact } from 'uqr';
import { expect, test } from 'vitest';
import { readCommandLine } from '../../src/cli/command-line.ts';
import { greeting } from '../../src/cli/greeting.ts';

const words = (line) => line.split(' ').filter(Boolean);

test.each([
  ['', undefined, { host: '127.0.0.1', port: 4173 }],
  ['', '', { port: 4173 }],
  ['', '8080', { port: 8080 }],
  ['--port=9', 'junk', { port: 9 }],
  ['--host -p 0', undefined, { host: '0.0.0.0', port: 0 }],
  ['--host ::1', undefined, { host: '::1' }],
  ['replay -- --odd-name', 'junk', { name: 'replay', file: '--odd-name', json: false }],
])('"%s" with PORT=%s', (line, port, command) => {
  expect(readCommandLine(words(line), port)).toMatchObject(command);
});

test.each([
  ['--prot 80', 'unknown option --prot'],
  ['--port', '--port needs a value'],
  ['--host=', '--host needs a value'],
  ['--port 65536', '--port must be a whole number from 0 to 65535, not "65536"'],
  ['--port 8e3', 'not "8e3"'],
  ['', 'PORT must be a whole number'],
  ['--json', '--json goes with replay only'],
  ['play', 'unknown command "play"'],
  ['replay', 'exactly one file'],
  ['replay a b', 'exactly one file'],
  ['replay a --json=yes', '--json takes no value'],
  ['replay a --port 1', 'do not go with replay'],
])('"%s" is explained', (line, message) => {
  expect(() => readCommandLine(words(line), 'junk')).toThrow(message);
});

const interfaces = {
  lo: [{ address: '127.0.0.1', internal: true }],
  docker0: [{ address: '198.51.100.1', internal: false }],
  wlan0: [
    { address: '2001:db8::7', internal: false },
    { address: '192.0.2.7', internal: false },
  ],
};

test('on loopback the greeting offers no address that a phone could not reach', () => {
  expect(greeting('::1', 80, interfaces)).toBe(
    'Seven Feet is at http://[::1]:80/\nAdd --host to open it from a phone. Ctrl+C stops it.',
  );
});

test.each(['0.0.0.0', '192.0.2.7'])(
  'on %s it shows a phone the way, and that installing needs https',
  (host) => {
    const text = greeting(host, 4173, interfaces);
    expect(text).toContain('On other devices: http://192.0.2.7:4173/');
    expect(text).toContain(renderUnicodeCompact('http://192.0.2.7:4173/', { border: 2 }));
    expect(text).toMatch(/installing .* https/);
  },
);

test('with no network it says so', () => {
  expect(greeting('0.0.0.0', 4173, { lo: interfaces.lo })).toContain('on no network');
});

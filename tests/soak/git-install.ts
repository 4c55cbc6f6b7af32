import { pathToFileURL } from 'node:url';
import { assertInstalls, copySources, succeed } from '../cli/installing.ts';
import { withFolder } from './support/browsers.ts';

/** Slow, since npm first installs every build tool. */
export default function gitInstall() {
  return withFolder(async (folder) => {
    const source = copySources(folder);
    await succeed(source, 'git', 'init', '--quiet');
    await succeed(source, 'git', 'add', '.');
    const author = [
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.org',
      '-c',
      'commit.gpgsign=false',
    ];
    await succeed(source, 'git', ...author, 'commit', '--quiet', '--message', 'Copy');
    await assertInstalls(folder, `git+${pathToFileURL(source)}`);
    return {};
  });
}

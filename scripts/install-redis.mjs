// Makes sure that there is a redis-server, which only the tests in tests/redis need.
import { APT_INSTALL, installWith, isInstalled } from './system-packages.mjs';

if (!isInstalled('redis-server'))
  installWith([
    [
      ['apt-get', 'update'],
      [...APT_INSTALL, 'redis-server'],
    ],
    [['dnf', 'install', '-y', 'redis']],
    [['apk', 'add', 'redis']],
  ]);
if (!isInstalled('redis-server')) {
  console.error('These tests need redis-server. Install it, and put it on the PATH.');
  process.exit(1);
}

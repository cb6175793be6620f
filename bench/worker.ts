// Hosts one runtime in its own process, so that heaps and inline caches are not shared.
import { type Commands, commands } from './commands.js';
import { platform } from './platform.js';

/** CPU time, so that the collector's and the optimiser's threads count, and other processes do not. */
platform.now = () => {
  const { user, system } = process.cpuUsage();
  return (user + system) * 1000;
};
platform.heap = () => {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
};

process.on('message', async ([command, ...parameters]: [keyof Commands, never, never]) => {
  process.send?.([await commands[command](...parameters)]);
});
process.send?.(['ready']);

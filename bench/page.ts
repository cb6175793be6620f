// Hosts one runtime in a page. A page has no CPU clock, so this is the time that passes.
import { commands } from './commands.js';
import { platform } from './platform.js';

platform.now = () => performance.now() * 1e6;
platform.heap = () => (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;

Object.assign(globalThis, { commands });

import type { Native } from '../../runtime/bytecode/bytecode.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { nativeOf } from './node-native.js';

/** `starter` gives the function that begins the wait, from the name of the event that goes on after it. */
export function lowerWait(emit: NodeEmitter, starter: (resumption: string) => Native['run']): void {
  const resumption = emit.resumption();
  emit.callNative(nativeOf(emit, starter(resumption.name)), emit.read());
  emit.endChain();
  emit.start(resumption);
  emit.proceed('Completed');
}

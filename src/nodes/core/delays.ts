import type { NodeContext } from '../../framework/node-context.js';
import type { IfWaiting } from '../../framework/world/latent-actions.js';
import { EXEC } from '../../graph/signatures/node-signature.js';
import { types } from '../../graph/types/pin-type.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { lowerWait } from './waiting.js';

function delay(name: string, ifWaiting: IfWaiting, doc: string): NodeDefinition {
  return defineIntrinsic({
    name,
    category: 'Flow',
    doc,
    keywords: ['wait', 'sleep', 'pause'],
    outline: {
      execInputs: [EXEC],
      execOutputs: ['Completed'],
      inputs: [{ name: 'Duration', type: types.float, default: 0.2 }],
      latent: true,
    },
    lower: (emit) =>
      lowerWait(
        emit,
        (resumption) =>
          (seconds: number, { world, self }: NodeContext) =>
            world.latentActions.delay(self, resumption, seconds, ifWaiting),
      ),
  });
}

export const Delay = delay(
  'Delay',
  'ignore',
  'Goes on after some seconds. While it waits, further pulses are ignored.',
);

export const RetriggerableDelay = delay(
  'RetriggerableDelay',
  'restart',
  'Goes on after some seconds. While it waits, another pulse starts the count again.',
);

export const DelayUntilNextTick = defineIntrinsic({
  name: 'DelayUntilNextTick',
  category: 'Flow',
  doc: 'Goes on in the next frame. While it waits, further pulses are ignored.',
  keywords: ['wait', 'frame', 'defer'],
  outline: { execInputs: [EXEC], execOutputs: ['Completed'], latent: true },
  lower: (emit) =>
    lowerWait(
      emit,
      (resumption) =>
        ({ world, self }: NodeContext) =>
          world.latentActions.untilNextFrame(self, resumption),
    ),
});

import { type Glide, startGlide } from '../../../framework/components/gliding.js';
import type { SceneComponent } from '../../../framework/components/scene-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { WELL_KNOWN } from '../../../graph/signatures/class-signature.js';
import { EXEC } from '../../../graph/signatures/node-signature.js';
import { types } from '../../../graph/types/pin-type.js';
import type { Rotator } from '../../../math/rotator.js';
import type { Vector } from '../../../math/vector.js';
import { defineIntrinsic } from '../../../runtime/definitions/node-definition.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';

type Parameters = [SceneComponent | null, Vector, Rotator, boolean, boolean, number, boolean, NodeContext];

const COMMANDS = [
  ['Stop', 'stop'],
  ['Return', 'turnBack'],
] as const;

export const MoveComponentTo = defineIntrinsic({
  name: 'MoveComponentTo',
  unreal: [{ name: 'KismetSystemLibrary.MoveComponentTo', pins: { Move: EXEC } }],
  category: 'Components',
  doc: 'Glides a component to a relative location and rotation. While it moves, Stop ends the move and Return takes it back.',
  keywords: ['slide', 'tween', 'animate', 'door'],
  outline: {
    execInputs: [EXEC, ...COMMANDS.map(([input]) => input)],
    execOutputs: ['Completed'],
    inputs: [
      { name: 'Component', type: types.object(WELL_KNOWN.sceneComponent) },
      { name: 'TargetRelativeLocation', type: types.vector },
      { name: 'TargetRelativeRotation', type: types.rotator },
      { name: 'EaseOut', type: types.bool },
      { name: 'EaseIn', type: types.bool },
      { name: 'OverTime', type: types.float, default: 0.2 },
      { name: 'ForceShortestRotationPath', type: types.bool },
    ],
    latent: true,
  },
  lower(emit) {
    const resumption = emit.resumption();
    const start = (
      ...[component, location, rotation, easeOut, easeIn, seconds, shortestTurn, context]: Parameters
    ): void => {
      const { self, world, warn } = context;
      if (component?.isValid) {
        startGlide(component, { location, rotation, easeOut, easeIn, seconds, shortestTurn }, self, resumption.name);
        return;
      }
      warn('Nothing moved, because the Component is None or has been destroyed. Wire one in.');
      world.latentActions.delay(self, resumption.name, 0, 'restart');
    };
    const inputs = emit.inputs.map(({ type }) => type);
    emit.callNative(rawNative('MoveComponentTo', inputs, undefined, start), emit.read());
    emit.endChain();
    for (const [input, method] of COMMANDS) {
      const command = ({ self, world }: NodeContext): void =>
        (world.latentActions.progressOf(self, resumption.name) as Partial<Glide> | undefined)?.[method]?.();
      emit.enter(input);
      emit.callNative(rawNative(`${input}Move`, [], undefined, command), []);
      emit.endChain();
    }
    emit.start(resumption);
    emit.proceed('Completed');
  },
});

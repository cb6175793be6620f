// An animation that cuts in, and after which the mesh goes back to what it was doing.
import { Character } from '../../../framework/characters/character.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { SkeletalMeshComponent } from '../../../framework/scenery/skeletal-mesh-component.js';
import { sameName } from '../../../graph/names.js';
import { EXEC, THEN } from '../../../graph/signatures/node-signature.js';
import { types } from '../../../graph/types/pin-type.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { defineIntrinsic } from '../../../runtime/definitions/node-definition.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { rawNative } from '../../../runtime/definitions/raw-native.js';
import { membersOf } from '../members.js';

const category = 'Animation';
const keywords = ['clip', 'once', 'attack'];
const { action, getter } = membersOf(Character, category);
const MONTAGE = pin.name('AnimMontage');
const ofMesh = membersOf(SkeletalMeshComponent, category);
const [COMPLETED, BLEND_OUT, INTERRUPTED] = ['OnCompleted', 'OnBlendOut', 'OnInterrupted'];
const EXITS = [COMPLETED, INTERRUPTED];

/** No name stands for any montage. */
const isPlaying = ({ montage }: SkeletalMeshComponent, name: string): boolean =>
  montage !== undefined && (name === '' || sameName(name, montage.name));

export const PlayAnimMontage = defineNode({
  name: 'PlayAnimMontage',
  category,
  doc: "Plays one of a character's animations once, and then goes back to the last. Gives its length, or 0 if there is none.",
  keywords,
  inputs: [pin.target(Character), MONTAGE, pin.float('InPlayRate', 1)],
  outputs: [pin.float('ReturnValue')],
  run: ({ mesh }, name, rate) => mesh.playMontage(name, rate)?.length ?? 0,
});

export const StopAnimMontage = action(
  'Stop Anim Montage',
  "Cuts a character's montage short, if it has this name, or with no name, whichever it is.",
  keywords,
  [MONTAGE],
  ({ mesh }, name) => isPlaying(mesh, name) && mesh.stopMontage(),
);

export const GetCurrentMontage = getter(
  'Get Current Montage',
  'The name of the montage that a character is playing. Empty if there is none.',
  keywords,
  pin.name('ReturnValue'),
  ({ mesh }) => mesh.montage?.name ?? '',
);

export const GetAnimInstance = ofMesh.getter(
  'Get Anim Instance',
  'The mesh itself, which plays its own montages.',
  keywords,
  pin.object('ReturnValue', SkeletalMeshComponent),
  (mesh) => mesh,
);

export const MontagePlay = defineNode({
  name: 'MontagePlay',
  category,
  doc: "Plays one of a mesh's animations once, and then goes back to the last. Gives its length, or 0 if there is none.",
  keywords,
  inputs: [pin.target(SkeletalMeshComponent), pin.name('MontageToPlay'), pin.float('InPlayRate', 1)],
  outputs: [pin.float('ReturnValue')],
  run: (mesh, name, rate) => mesh.playMontage(name, rate)?.length ?? 0,
});

export const MontageStop = ofMesh.action(
  'Montage Stop',
  "Cuts a mesh's montage short, if it has this name, or with no name, whichever it is.",
  keywords,
  [pin.name('Montage')],
  (mesh, name) => isPlaying(mesh, name) && mesh.stopMontage(),
);

export const MontageIsPlaying = defineNode({
  name: 'MontageIsPlaying',
  unreal: ['IsAnyMontagePlaying'],
  category,
  doc: 'Whether a mesh is playing this montage, or with no name, any.',
  keywords,
  pure: true,
  inputs: [pin.target(SkeletalMeshComponent), pin.name('Montage')],
  outputs: [pin.bool('ReturnValue')],
  run: (mesh, name) => isPlaying(mesh, name),
});

export const PlayMontage = defineIntrinsic({
  name: 'PlayMontage',
  unreal: ['K2Node_PlayMontage', 'PlayMontageCallbackProxy.CreateProxyObjectForPlayMontage'],
  category,
  doc: "Plays one of a mesh's animations once, and then goes back to the last. At its end On Blend Out fires, and then On Completed. On Interrupted fires if it is cut short or cannot start.",
  keywords,
  outline: {
    execInputs: [EXEC],
    execOutputs: [THEN, COMPLETED, BLEND_OUT, INTERRUPTED],
    inputs: [
      { name: 'InSkeletalMeshComponent', type: types.object(SkeletalMeshComponent.definition.name) },
      { name: 'MontageToPlay', type: types.name },
      { name: 'PlayRate', type: types.float, default: 1 },
      { name: 'StartingPosition', type: types.float },
    ],
    latent: true,
  },
  lower(emit) {
    const exits = EXITS.map((exit) => emit.resumption(exit));
    const [completed, interrupted] = exits.map(({ name }) => name);
    const start = (
      given: SkeletalMeshComponent | null,
      name: string,
      rate: number,
      from: number,
      { self, world, warn }: NodeContext,
    ): void => {
      const mesh = given?.isValid ? given : undefined;
      if (!mesh) warn('Nothing was played, because the mesh is None or has been destroyed. Wire one in.');
      const montage = mesh?.playMontage(name, rate);
      if (mesh && montage && from > 0) mesh.position = from;
      // Each pulse has a wait of its own, so that one which it interrupts is told so.
      let count = 0;
      while (world.latentActions.progressOf(self, `${completed}.${count}`)) count++;
      world.latentActions.start(self, `${completed}.${count}`, () => {
        if (montage?.result === 'Completed') return completed;
        return montage && !montage.result && mesh?.isValid ? undefined : interrupted;
      });
    };
    const inputs = emit.inputs.map(({ type }) => type);
    emit.callNative(rawNative('PlayMontage', inputs, undefined, start), emit.read());
    emit.proceed(THEN);
    for (const [index, exit] of exits.entries()) {
      emit.start(exit);
      if (EXITS[index] === COMPLETED && emit.node.next.has(BLEND_OUT)) emit.fork(emit.exit(BLEND_OUT));
      emit.proceed(EXITS[index]);
    }
  },
});

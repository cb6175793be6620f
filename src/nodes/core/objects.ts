import type { Actor } from '../../framework/actors/actor.js';
import type { NodeContext } from '../../framework/node-context.js';
import { quote, suggest } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import { memberOf } from '../../graph/signatures/items.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import { selfRegister } from '../../runtime/compiler/places.js';
import { defineNode } from '../../runtime/definitions/define-node.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { pin } from '../../runtime/definitions/pin.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';

const objectPin = (name: string, className: string): Pin => ({ name, type: types.object(className) });

export const Self = defineIntrinsic({
  name: 'Self',
  unreal: ['K2Node_Self'],
  look: 'variable',
  pinLabels: { Value: '' },
  category: 'Objects',
  doc: 'The object whose graph this is.',
  keywords: ['this', 'me'],
  outline: { outputs: [objectPin('Value', 'Object')] },
  shape: (_node, { self }) => ({ outputs: [objectPin('Value', self.kind === 'library' ? 'Object' : self.name)] }),
  lower: (emit) => emit.provide(emit.outputPins[0], selfRegister(emit)),
});

export const PlacedActor = defineIntrinsic<string>({
  name: 'PlacedActor',
  unreal: ['K2Node_Literal'],
  offers: ({ placedActors }) => (placedActors?.names() ?? []).map((of) => ({ of, category: 'Placed Actors' })),
  look: 'variable',
  title: (of) => of,
  pinLabels: { Value: '' },
  category: 'Objects',
  doc: 'An actor that is placed in this level. Only a level blueprint can have it.',
  keywords: ['reference'],
  of: {
    names: 'an actor in this level',
    refersTo: (name, { self, placedActors }) =>
      placedActors?.has(name) ? [memberOf('actor', { owner: self, name })] : [],
  },
  outline: { outputs: [objectPin('Value', 'Actor')] },
  shape({ of = '' }, { placedActors }) {
    if (!placedActors)
      return new Fault(
        'Only a level blueprint can name a placed actor. Use an editable variable, and set it in the level.',
      );
    const placed = placedActors.get(of);
    if (!placed) return new Fault(`This level has no actor ${quote(of)}. ${suggest(of, placedActors.names())}`);
    return {
      outputs: [objectPin('Value', placed.class.name)],
      subject: placed.name,
      gives: `the placed actor ${placed.name}`,
    };
  },
  lower(emit) {
    const name = emit.subject;
    const find = ({ self }: NodeContext): Actor | null => (self as Actor).level.placed.get(name) ?? null;
    emit.callNative(rawNative(`Find${name}`, [], emit.outputPins[0].type, find), [], emit.outputs());
  },
});

export const IsValid = defineNode({
  name: 'IsValid',
  category: 'Objects',
  doc: 'Whether there is an object here, and it has not been destroyed.',
  keywords: ['null', 'none', 'exists'],
  pure: true,
  inputs: [pin.object('Object', ScriptObject)],
  outputs: [pin.bool('ReturnValue')],
  run: (object) => object?.isValid ?? false,
});

export const DoesImplementInterface = defineNode({
  name: 'DoesImplementInterface',
  category: 'Objects',
  doc: 'Whether an object has an interface.',
  keywords: ['implements'],
  pure: true,
  inputs: [pin.object('TestObject', ScriptObject), pin.class('Interface', ScriptObject)],
  outputs: [pin.bool('ReturnValue')],
  run: (object, name) => object !== null && name !== null && object.isValid && object.isA(name),
});

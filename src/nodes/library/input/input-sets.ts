import { PlayerController } from '../../../framework/players/player-controller.js';
import type { World } from '../../../framework/world/world.js';
import type { InputSet } from '../../../graph/input/input-mappings.js';
import { quote, suggest } from '../../../graph/names.js';
import { Refusal } from '../../../graph/problems.js';
import type { UnrealName } from '../../../graph/signatures/unreal-names.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Menus';
const keywords = ['bindings', 'controls', 'keys', 'mapping', 'context', 'switch'];
const SET_NAME = pin.name('SetName');

/** A page has one player, so the controller may be left unwired. */
const PLAYER = pin.object('PlayerController', PlayerController);
const advanced = [PLAYER.name];

const ofSubsystem = (name: string): UnrealName[] =>
  ['EnhancedInputSubsystemInterface', 'EnhancedInputLocalPlayerSubsystem'].map((owner) => ({
    name: `${owner}.${name}`,
    pins: { self: PLAYER.name, MappingContext: SET_NAME.name },
  }));

function setNamed(name: string, { services }: World): InputSet {
  const { sets } = services.catalog.input;
  const found = sets.get(name);
  if (!found)
    throw new Refusal(
      `There is no input set ${quote(name)}. ${suggest(name, sets.names(), "Add it in the project's settings.")}`,
    );
  return found;
}

export const AddInputSet = defineNode({
  name: 'AddInputSet',
  unreal: ofSubsystem('AddMappingContext'),
  category,
  doc: "Switches on one of the project's sets of keys. Where two name the same action, the higher priority counts, or else the later.",
  keywords,
  inputs: [SET_NAME, pin.int('Priority'), PLAYER],
  advanced,
  run(name, priority, _player, { world }) {
    const [{ devices }, set] = [world.services, setNamed(name, world)];
    const others = devices.inputSets.filter((each) => each.set !== set);
    devices.inputSets = [...others, { set, priority }].sort((a, b) => a.priority - b.priority);
  },
});

export const RemoveInputSet = defineNode({
  name: 'RemoveInputSet',
  unreal: ofSubsystem('RemoveMappingContext'),
  category,
  doc: 'Switches a set of keys off, so that its actions have the keys that they had before.',
  keywords,
  inputs: [SET_NAME, PLAYER],
  advanced,
  run(name, _player, { world }) {
    const [{ devices }, set] = [world.services, setNamed(name, world)];
    devices.inputSets = devices.inputSets.filter((each) => each.set !== set);
  },
});

export const ClearInputSets = defineNode({
  name: 'ClearInputSets',
  unreal: ofSubsystem('ClearAllMappings'),
  category,
  doc: 'Switches every set of keys off, so that all actions have their usual keys.',
  keywords,
  inputs: [PLAYER],
  advanced,
  run(_player, { world }) {
    world.services.devices.inputSets = [];
  },
});

export const HasInputSet = defineNode({
  name: 'HasInputSet',
  unreal: ofSubsystem('HasMappingContext'),
  category,
  doc: 'Whether a set of keys is switched on.',
  keywords: ['bindings', 'controls', 'mapping'],
  pure: true,
  inputs: [SET_NAME, PLAYER],
  advanced,
  outputs: [pin.bool('ReturnValue')],
  run(name, _player, { world }) {
    const set = setNamed(name, world);
    return world.services.devices.inputSets.some((each) => each.set === set);
  },
});

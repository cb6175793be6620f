import { SaveGame } from '../../../framework/saves/save-game.js';
import type { World } from '../../../framework/world/world.js';
import { Refusal } from '../../../graph/problems.js';
import type { ClassSignature } from '../../../graph/signatures/class-signature.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Save Games';
const keywords = ['progress', 'store', 'remember', 'persist'];
const [SLOT, CLASS] = [pin.string('SlotName', 'Save'), pin.class('SaveGameClass', 'SaveGame')];
const [SAVE, SUCCESS] = [pin.object('ReturnValue', SaveGame), pin.bool('ReturnValue')];

const classNamed = (name: string | null, { services }: World): ClassSignature =>
  services.catalog.classes.get(name ?? 'SaveGame') as ClassSignature;

export const CreateSaveGameObject = defineNode({
  name: 'CreateSaveGameObject',
  category,
  doc: 'Makes a save game whose variables have their defaults.',
  keywords,
  inputs: [CLASS],
  outputs: [SAVE],
  narrowedBy: CLASS.name,
  run(className, { world }) {
    if (className === null) throw new Refusal('No class was chosen. Choose a Blueprint that is based on SaveGame.');
    return world.services.saves.create(classNamed(className, world));
  },
});

export const SaveGameToSlot = defineNode({
  name: 'SaveGameToSlot',
  category,
  doc: "Keeps a save game's variables under a name. If it cannot, it warns, gives false, and leaves what was there.",
  keywords,
  inputs: [pin.object('SaveGameObject', SaveGame), SLOT],
  outputs: [SUCCESS],
  run(save, slot, { world, warn }) {
    if (!save) warn('Nothing was saved, because Save Game Object is None. Make one with Create Save Game Object.');
    return save !== null && world.services.saves.save(slot, save);
  },
});

export const LoadGameFromSlot = defineNode({
  name: 'LoadGameFromSlot',
  category,
  doc: 'Gives what was saved under a name, or None. One that is damaged is warned of, and is None too.',
  keywords,
  inputs: [SLOT, CLASS],
  outputs: [SAVE],
  narrowedBy: CLASS.name,
  run: (slot, className, { world }) => world.services.saves.load(slot, classNamed(className, world)),
});

export const DoesSaveGameExist = defineNode({
  name: 'DoesSaveGameExist',
  category,
  doc: 'Whether anything has been saved under a name.',
  keywords,
  inputs: [SLOT],
  outputs: [SUCCESS],
  run: (slot, { world }) => world.services.saves.has(slot),
});

export const DeleteGameInSlot = defineNode({
  name: 'DeleteGameInSlot',
  category,
  doc: 'Forgets what was saved under a name, and says whether there was anything.',
  keywords,
  inputs: [SLOT],
  outputs: [SUCCESS],
  run: (slot, { world }) => world.services.saves.delete(slot),
});

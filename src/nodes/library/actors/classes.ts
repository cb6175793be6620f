import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { ScriptObject } from '../../../runtime/objects/script-object.js';

const category = 'Objects';
const RESULT = 'ReturnValue';
const OBJECT = pin.object('Object', ScriptObject);
const CLASS = pin.class('Class', ScriptObject);

export const GetClass = defineNode({
  name: 'GetClass',
  unreal: ['GetObjectClass'],
  category,
  doc: 'The class that an object was made from. A level blueprint gives its parent, and None gives None.',
  keywords: ['type', 'typeof', 'blueprint'],
  pure: true,
  inputs: [OBJECT],
  outputs: [pin.class(RESULT, ScriptObject)],
  narrowedBy: OBJECT.name,
  run(object) {
    if (!object) return null;
    const { signature, host } = object.scriptClass;
    const canBeNamed = host.catalog.classes.get(signature.name) === signature;
    return (canBeNamed ? signature : signature.parent)?.name ?? null;
  },
});

export const ClassIsChildOf = defineNode({
  name: 'ClassIsChildOf',
  label: 'Class is Child Of',
  category,
  doc: 'Whether a class is another one, or is based on it.',
  keywords: ['subclass', 'inherits', 'extends', 'isa'],
  pure: true,
  inputs: [pin.class('TestClass', ScriptObject), pin.class('ParentClass', ScriptObject)],
  outputs: [pin.bool(RESULT)],
  run: (child, parent, { world }) =>
    child !== null && parent !== null && world.services.catalog.isSubclass(child, parent),
});

export const IsValidClass = defineNode({
  name: 'IsValidClass',
  category,
  doc: 'Whether a class is chosen, and is not None.',
  keywords: ['null', 'none'],
  pure: true,
  inputs: [CLASS],
  outputs: [pin.bool(RESULT)],
  run: (name) => name !== null,
});

export const GetDisplayName = defineNode({
  name: 'GetDisplayName',
  category,
  doc: "An object's name, for showing to people. It is empty for None.",
  keywords: ['label', 'title'],
  pure: true,
  inputs: [OBJECT],
  outputs: [pin.string(RESULT)],
  run: (object) => object?.name ?? '',
});

export const GetObjectName = defineNode({
  name: 'GetObjectName',
  category,
  doc: 'An object\'s name as the log writes it, which is "None" for None.',
  keywords: ['id'],
  pure: true,
  inputs: [OBJECT],
  outputs: [pin.string(RESULT)],
  run: (object) => object?.name ?? 'None',
});

export const GetClassDisplayName = defineNode({
  name: 'GetClassDisplayName',
  category,
  doc: "A class's name, for showing to people. It is empty for None.",
  keywords: ['label', 'type'],
  pure: true,
  inputs: [CLASS],
  outputs: [pin.string(RESULT)],
  run: (name) => name ?? '',
});

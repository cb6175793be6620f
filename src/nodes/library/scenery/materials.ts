import { MeshComponent } from '../../../framework/components/mesh-component.js';
import { makeLooseObject } from '../../../framework/data-objects.js';
import { type Look, Material, type Parameters } from '../../../framework/scenery/material.js';
import type { World } from '../../../framework/world/world.js';
import type { ClassSignature } from '../../../graph/signatures/class-signature.js';
import { color } from '../../../math/color.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import type { NativeNode } from '../../../runtime/definitions/node-definition.js';
import { type NativePin, pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Materials';
const keywords = ['colour', 'color', 'glow', 'dynamic', 'instance'];
const [ofMesh, ofMaterial] = [membersOf(MeshComponent, category), membersOf(Material, category)];
const [NAME, RESULT] = [pin.name('ParameterName'), pin.object('ReturnValue', Material)];

function instanceOf(source: Look | null, { services }: World): Material {
  const signature =
    source instanceof Material
      ? source.scriptClass.signature
      : (services.catalog.classes.get(Material.definition.name) as ClassSignature);
  const made = makeLooseObject(services, signature) as Material;
  made.isDynamic = true;
  if (source) made.copy(source);
  return made;
}

/** The mesh's own instance, which is made if it has none. */
function dynamicOn(mesh: MeshComponent, source: Material | null = null): Material {
  const wanted = source ?? mesh.material;
  const instance = wanted?.isDynamic ? wanted : instanceOf(wanted ?? mesh, mesh.world);
  if (instance !== mesh.material) mesh.material = instance;
  return instance;
}

export const SetMaterial = ofMesh.setter(
  ['Set Material', 'PrimitiveComponent.SetMaterial', 'PrimitiveComponent.SetMaterialByName'],
  "Gives a whole mesh a material's look, and has it follow the material's changes.",
  keywords,
  pin.object('Material', Material),
  'material',
);

export const GetMaterial = ofMesh.getter(
  ['Get Material', 'PrimitiveComponent.GetMaterial'],
  'The material that a mesh was given, or None.',
  keywords,
  RESULT,
  (it) => it.material,
);

export const CreateDynamicMaterialInstance = defineNode({
  name: 'CreateDynamicMaterialInstance',
  unreal: [
    ...['CreateDynamicMaterialInstance', 'CreateAndSetMaterialInstanceDynamic'].map(
      (name) => `PrimitiveComponent.${name}`,
    ),
    { name: 'PrimitiveComponent.CreateAndSetMaterialInstanceDynamicFromMaterial', pins: { Parent: 'SourceMaterial' } },
  ],
  category,
  doc: 'Gives a mesh a material of its own to change: a copy of the source, or with None, of how it looks. An instance is not copied again.',
  keywords,
  inputs: [pin.target(MeshComponent), pin.object('SourceMaterial', Material)],
  outputs: [RESULT],
  run: (mesh, source) => dynamicOn(mesh, source),
});

export const CopyMaterial = defineNode({
  name: 'CopyMaterial',
  unreal: ['KismetMaterialLibrary.CreateDynamicMaterialInstance'],
  category,
  doc: "Makes an instance with a material's values and parameters, for Set Material. With None, it is plain white.",
  keywords,
  inputs: [pin.object('Parent', Material)],
  outputs: [RESULT],
  run: (parent, { world }) => instanceOf(parent, world),
});

function parameterNodes<Kind extends keyof Parameters>(
  kind: Kind,
  valuePin: (name: string) => NativePin<Parameters[Kind]>,
  examples: string,
): [set: NativeNode, get: NativeNode] {
  const title = kind[0].toUpperCase() + kind.slice(1);
  return [
    ofMaterial.action(
      `Set ${title} Parameter Value`,
      `Changes a material's ${examples}.`,
      keywords,
      [NAME, valuePin('Value')],
      (it, name, value) => it.setParameter(kind, name, value as Parameters[Kind]),
    ),
    defineNode({
      name: `Get${title}ParameterValue`,
      category,
      doc: `Reads a material's ${examples}.`,
      keywords,
      pure: true,
      inputs: [pin.target(Material), NAME],
      outputs: [valuePin('ReturnValue') as NativePin],
      run: (it, name) => it.getParameter(kind, name),
    }),
  ];
}

export const [SetScalarParameterValue, GetScalarParameterValue] = parameterNodes(
  'scalar',
  pin.float,
  'number by its name, such as Opacity or Glow',
);
export const [SetVectorParameterValue, GetVectorParameterValue] = parameterNodes(
  'vector',
  pin.color,
  'colour by its name, such as Color or Emissive',
);
export const [SetTextureParameterValue, GetTextureParameterValue] = parameterNodes(
  'texture',
  (name) => pin.asset(name, 'image'),
  'picture by its name, such as Texture',
);

export const SetScalarParameterValueOnMaterials = ofMesh.action(
  'Set Scalar Parameter Value on Materials',
  "Sets a number of a mesh's own material instance, which is made if it has none.",
  keywords,
  [NAME, pin.float('ParameterValue')],
  (it, name, value) => dynamicOn(it).setParameter('scalar', name, value),
);

export const SetVectorParameterValueOnMaterials = ofMesh.action(
  'Set Vector Parameter Value on Materials',
  "Sets a colour of a mesh's own material instance, which is made if it has none. X, Y and Z are red, green and blue.",
  keywords,
  [NAME, pin.vector('ParameterValue')],
  (it, name, { x, y, z }) => dynamicOn(it).setParameter('vector', name, color(x, y, z, 1)),
);

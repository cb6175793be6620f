import { MeshComponent } from '../../../framework/components/mesh-component.js';
import { StaticMeshComponent } from '../../../framework/components/static-mesh-component.js';
import { SkeletalMeshComponent } from '../../../framework/scenery/skeletal-mesh-component.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const category = 'Rendering';
const { setter } = membersOf(MeshComponent, category);
const NEW_MESH = pin.asset('NewMesh', 'model');

export const SetStaticMesh = defineNode({
  name: 'SetStaticMesh',
  category,
  doc: 'Gives a static mesh another shape or model, and says whether that was a change.',
  keywords: ['swap', 'model'],
  inputs: [pin.target(StaticMeshComponent), NEW_MESH],
  outputs: [pin.bool('ReturnValue')],
  run(component, mesh) {
    if (component.mesh === mesh) return false;
    component.mesh = mesh;
    return true;
  },
});
export const SetSkeletalMeshAsset = membersOf(SkeletalMeshComponent, category).setter(
  [
    'Set Skeletal Mesh Asset',
    'SkinnedMeshComponent.SetSkeletalMesh',
    'SkeletalMeshComponent.SetSkeletalMesh',
    'SkinnedMeshComponent.SetSkinnedAssetAndUpdate',
  ],
  'Gives a skeletal mesh another model. An animation of the same name goes on.',
  ['swap', 'model', 'skin'],
  NEW_MESH,
  'mesh',
);
export const SetBaseColor = setter(
  'Set Base Color',
  'Changes the colour of a mesh.',
  ['colour', 'tint', 'paint', 'material'],
  pin.color('NewColor'),
  'baseColor',
);
export const SetEmissiveColor = setter(
  'Set Emissive Color',
  'Makes a mesh glow in a colour. Black is no glow.',
  ['colour', 'glow', 'highlight', 'material'],
  pin.color('NewColor'),
  'emissiveColor',
);
export const SetCastShadow = setter(
  'Set Cast Shadow',
  'Says whether a mesh throws a shadow.',
  ['shade'],
  pin.bool('NewCastShadow'),
  'castsShadow',
);

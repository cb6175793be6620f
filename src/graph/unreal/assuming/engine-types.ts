// Unreal's structs and kinds of asset that are another kind of type here. The rest are found by name.
import { type PinType, types } from '../../types/pin-type.js';

const table = (rows: readonly (readonly [names: string, PinType])[]): ReadonlyMap<string, PinType> =>
  new Map(rows.flatMap(([names, type]) => names.split(' ').map((name) => [name, type] as const)));

export const PARTICLES = 'ParticleEmitter';

export const ENGINE_TYPES = table([
  ['Vector Vector3f Vector3d Vector_NetQuantize Vector_NetQuantize10 Vector_NetQuantize100', types.vector],
  ['Vector_NetQuantizeNormal', types.vector],
  ['Vector2D Vector2f DeprecateSlateVector2D', types.vector2],
  ['Rotator', types.rotator],
  ['Transform', types.transform],
  ['LinearColor Color SlateColor', types.color],
  ['TimerHandle', types.timer],
  ['ETouchIndex', types.int],
  ['SoundBase SoundCue SoundWave MetaSoundSource', types.asset('sound')],
  ['StaticMesh SkeletalMesh SkinnedAsset', types.asset('model')],
  ['Texture Texture2D', types.asset('image')],
  ['ParticleSystem NiagaraSystem FXSystemAsset', types.class(PARTICLES)],
  ['AnimationAsset AnimSequence AnimSequenceBase AnimMontage InputMappingContext World', types.name],
  ['AnimInstance', types.object('SkeletalMeshComponent')],
  ['EnhancedInputLocalPlayerSubsystem EnhancedInputSubsystemInterface', types.object('PlayerController')],
]);

export const SIMPLE_CATEGORIES = table([
  ['bool', types.bool],
  ['byte', types.byte],
  ['int', types.int],
  ['int64', types.int64],
  ['float real double', types.float],
  ['string', types.string],
  ['name fieldpath', types.name],
  ['text', types.text],
  ['delegate mcdelegate', types.event],
]);

/** What a pin's category says of the path beside it. */
export function roleOf(category: string): 'enum' | 'struct' | 'object' | 'class' | undefined {
  if (category === 'byte' || category === 'enum') return 'enum';
  if (['object', 'interface', 'softobject', 'asset'].includes(category)) return 'object';
  if (['class', 'softclass', 'assetclass'].includes(category)) return 'class';
  return category === 'struct' ? category : undefined;
}

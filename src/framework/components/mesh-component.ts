import { BLACK, type Color, WHITE } from '../../math/color.js';
import type { Transform } from '../../math/transform.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { type ColorInput, readColor } from '../given.js';
import { type Bone, type Model, STAND_IN_MODEL } from '../media/model.js';
import { poseOf } from '../media/poses.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { LOOK_FIELDS, type Look, type Material } from '../scenery/material.js';
import { PrimitiveComponent } from './primitive-component.js';

const isSame = (a: Look[keyof Look], b: Look[keyof Look]): boolean =>
  a && b && typeof a === 'object' && typeof b === 'object'
    ? a.r === b.r && a.g === b.g && a.b === b.b && a.a === b.a
    : a === b;

/** Shows a built-in shape or a model. The model's named parts and bones are its sockets. */
export class MeshComponent extends PrimitiveComponent {
  static override readonly definition: ClassDefinition = defineClass<MeshComponent>({
    name: 'MeshComponent',
    doc: 'A static or a skeletal mesh.',
    abstract: true,
    properties: [
      {
        pin: pin.asset('Mesh', 'model'),
        field: 'mesh',
        doc: 'A built-in shape or a glTF file.',
        editable: true,
        unreal: ['StaticMesh', 'SkeletalMesh', 'SkeletalMeshAsset'],
      },
      {
        pin: pin.color('BaseColor'),
        field: 'baseColor',
        doc: "Its colour. It tints a texture, and a model's own colours.",
        editable: true,
      },
      {
        pin: pin.asset('BaseTexture', 'image'),
        field: 'baseTexture',
        doc: "A picture to wrap it in, in place of a model's own.",
        editable: true,
      },
      {
        pin: pin.float('TextureTiling'),
        field: 'textureTiling',
        doc: 'How many times the Base Texture repeats across it.',
        editable: true,
      },
      {
        pin: pin.float('Roughness'),
        field: 'roughness',
        doc: 'How dull a built-in shape is, from 0 for a mirror to 1 for chalk.',
        editable: true,
      },
      {
        pin: pin.float('Metallic'),
        field: 'metallic',
        doc: 'How much a built-in shape looks like metal, from 0 to 1.',
        editable: true,
      },
      {
        pin: pin.float('Opacity'),
        field: 'opacity',
        doc: 'How solid it looks: below 1, you see through it.',
        editable: true,
      },
      {
        pin: pin.color('EmissiveColor'),
        field: 'emissiveColor',
        doc: 'The colour that it glows in. Black is no glow.',
        editable: true,
      },
      { pin: pin.bool('CastShadow'), field: 'castsShadow', doc: 'Whether it throws a shadow.', editable: true },
    ],
  });

  static {
    drawnFields(MeshComponent, {
      baseTexture: null,
      textureTiling: 1,
      roughness: 0.5,
      metallic: 0,
      opacity: 1,
      castsShadow: true,
    });
  }

  /** An image file's name. */
  declare baseTexture: string | null;
  declare textureTiling: number;
  declare roughness: number;
  declare metallic: number;
  declare opacity: number;
  declare castsShadow: boolean;
  #mesh: string | null = null;
  #baseColor: Color = WHITE;
  #emissiveColor: Color = BLACK;
  #material: Material | null = null;
  /** What it last took from its material. */
  #worn: Look | undefined;

  /** @internal Setting one gives the mesh all of its values. With null, the mesh keeps those that it has. */
  get material(): Material | null {
    return this.#material;
  }

  /** @internal */
  set material(material: Material | null) {
    this.#material?.wearers.delete(this);
    this.#material = material;
    this.#worn = undefined;
    if (this.isRegistered) material?.wearers.add(this);
    this.followMaterial();
  }

  /** @internal Takes only what has changed, so that a value which was set on the mesh itself lasts until then. */
  followMaterial(): void {
    const [look, worn] = [this.#material?.look, this.#worn];
    this.#worn = look;
    for (const field of LOOK_FIELDS)
      if (look && !(worn && isSame(worn[field], look[field]))) Object.assign(this, { [field]: look[field] });
  }

  get emissiveColor(): Color {
    return this.#emissiveColor;
  }

  set emissiveColor(given: ColorInput) {
    this.#emissiveColor = readColor(given, 'emissiveColor');
    this.renderStateChanged();
  }

  get baseColor(): Color {
    return this.#baseColor;
  }

  set baseColor(given: ColorInput) {
    this.#baseColor = readColor(given, 'baseColor');
    this.renderStateChanged();
  }

  /** A built-in shape such as `Cube`, or a file such as `Fox.glb`. */
  get mesh(): string | null {
    return this.#mesh;
  }

  set mesh(mesh: string | null) {
    this.#mesh = mesh;
    this.meshChanged();
  }

  /** @internal Undefined for None and for a built-in shape. */
  get model(): Model | undefined {
    const { log, media } = this.world.services;
    return media.modelNamed(this.#mesh, log);
  }

  /** @internal */
  override get isStandIn(): boolean {
    return this.model === STAND_IN_MODEL;
  }

  override get socketNames(): readonly string[] {
    return this.model?.bones.names() ?? [];
  }

  override onRegister(): void {
    this.#warnIfNotLoaded();
    this.#material?.wearers.add(this);
    if (this.#material) this.followMaterial();
  }

  override onUnregister(): void {
    this.#material?.wearers.delete(this);
  }

  protected override socketPose(socket: string): Transform | undefined {
    const bone = socket === '' ? undefined : this.model?.bones.get(socket);
    return bone && this.bonePose(bone);
  }

  /** @internal */
  protected bonePose(bone: Bone): Transform {
    return poseOf(bone);
  }

  /** @internal */
  protected meshChanged(): void {
    this.socketsMoved();
    this.shapeChanged();
    this.renderStateChanged();
    if (this.isRegistered) this.#warnIfNotLoaded();
  }

  /** Now, so that the log is the same whether or not anything ever draws it. */
  #warnIfNotLoaded(): void {
    void this.model;
  }
}

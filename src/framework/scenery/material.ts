import { NameMap, quote } from '../../graph/names.js';
import { BLACK, type Color, color, WHITE } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { LooseObject } from '../data-objects.js';
import { drawnFields } from '../scene/drawn-fields.js';
import { setting } from '../setting.js';

/** What a material decides of a mesh. */
export interface Look {
  baseColor: Color;
  baseTexture: string | null;
  textureTiling: number;
  roughness: number;
  metallic: number;
  opacity: number;
  emissiveColor: Color;
}

export const PLAIN_LOOK: Readonly<Look> = {
  baseColor: WHITE,
  baseTexture: null,
  textureTiling: 1,
  roughness: 0.5,
  metallic: 0,
  opacity: 1,
  emissiveColor: BLACK,
};

export const LOOK_FIELDS = Object.keys(PLAIN_LOOK) as (keyof Look)[];

export interface Parameters {
  scalar: number;
  vector: Color;
  texture: string | null;
}

type Kind = keyof Parameters;
type Field = keyof Look | 'emissiveStrength';

/** The value that a parameter stands for is the first whose pattern its name fits. */
const MEANINGS: Record<Kind, readonly (readonly [RegExp, Field])[]> = {
  scalar: [
    [/emiss|glow/i, 'emissiveStrength'],
    [/opacity|alpha/i, 'opacity'],
    [/rough/i, 'roughness'],
    [/metal/i, 'metallic'],
    [/tiling/i, 'textureTiling'],
  ],
  vector: [
    [/emiss|glow/i, 'emissiveColor'],
    [/^(base|diffuse|body|main|paint)?[ _]?(colou?r|tint)$|^(albedo|diffuse)$/i, 'baseColor'],
  ],
  texture: [[/^(base|diffuse|main)?[ _]?(colou?r)?[ _]?(texture)?$|^albedo$/i, 'baseTexture']],
};

const NOTHING: Parameters = { scalar: 0, vector: color(0, 0, 0, 0), texture: null };

const meaningOf = (kind: Kind, name: string): Field | undefined =>
  name === '' ? undefined : MEANINGS[kind].find(([pattern]) => pattern.test(name))?.[1];

/** A look that meshes share. Each of them follows its changes. */
export class Material extends LooseObject {
  static override readonly definition: ClassDefinition = defineClass<Material>({
    name: 'Material',
    doc: 'A look that meshes share. Each of them follows its changes.',
    blueprintable: true,
    unreal: ['MaterialInterface', 'MaterialInstance', 'MaterialInstanceConstant', 'MaterialInstanceDynamic'],
    properties: [
      setting(pin.color('BaseColor'), "Its colour. It tints a texture, and a model's own colours."),
      setting(pin.asset('BaseTexture', 'image'), 'A picture to wrap a mesh in.'),
      setting(pin.float('TextureTiling'), 'How many times the Base Texture repeats.'),
      setting(pin.float('Roughness'), 'From 0 for a mirror to 1 for chalk.'),
      setting(pin.float('Metallic'), 'How much it looks like metal, from 0 to 1.'),
      setting(pin.float('Opacity'), 'Below 1, you see through it.'),
      setting(pin.color('EmissiveColor'), 'The colour that it glows in. Black is no glow.'),
      setting(pin.float('EmissiveStrength'), 'Multiplies the Emissive Color.'),
    ],
    events: [{ name: 'OnParameterChanged', inputs: [pin.name('ParameterName')] }],
  });

  static {
    drawnFields(Material, { ...PLAIN_LOOK, emissiveStrength: 1 });
  }

  declare baseColor: Color;
  declare baseTexture: string | null;
  declare textureTiling: number;
  declare roughness: number;
  declare metallic: number;
  declare opacity: number;
  declare emissiveColor: Color;
  declare emissiveStrength: number;
  /** @internal The registered meshes that have it. */
  readonly wearers = new Set<{ followMaterial(): void }>();
  /** @internal It was made for one use, and is not the one that its class shares. */
  isDynamic = false;
  /** Those that stand for none of its values, by their kind and name. */
  #others = new NameMap<{ readonly name: string; readonly value: Parameters[Kind] }>();

  /** @internal */
  get look(): Look {
    const { baseColor, baseTexture, textureTiling, roughness, metallic, opacity } = this;
    const [{ r, g, b, a }, by] = [this.emissiveColor, this.emissiveStrength];
    const emissiveColor = color(r * by, g * by, b * by, a);
    return { baseColor, baseTexture, textureTiling, roughness, metallic, opacity, emissiveColor };
  }

  getParameter<K extends Kind>(kind: K, name: string): Parameters[K] {
    const field = meaningOf(kind, name);
    return (field ? this[field] : (this.#others.get(`${kind} ${name}`)?.value ?? NOTHING[kind])) as Parameters[K];
  }

  /** Calls OnParameterChanged, where a Blueprint can give a meaning to a name that has none. */
  setParameter<K extends Kind>(kind: K, name: string, value: Parameters[K]): void {
    const field = meaningOf(kind, name);
    if (field) Object.assign(this, { [field]: value });
    else this.#others.add({ name: `${kind} ${name}`, value });
    if (this.scriptClass.answerTo('OnParameterChanged')) this.world.lifecycle.raise(this, 'OnParameterChanged', name);
    else if (!field) {
      const text = `The ${kind} parameter ${quote(name)} changes nothing that is drawn. Give it a meaning in the material's OnParameterChanged.`;
      this.services.log.report('warning', text, `parameter ${this.className} ${name}`);
    }
  }

  /** @internal Takes on the values of a mesh, or the values and parameters of another material. */
  copy(source: Look): void {
    for (const field of LOOK_FIELDS) Object.assign(this, { [field]: source[field] });
    if (!(source instanceof Material)) return;
    this.emissiveStrength = source.emissiveStrength;
    this.#others = new NameMap(source.#others);
  }

  /** @internal */
  renderStateChanged(): void {
    for (const wearer of this.wearers) wearer.followMaterial();
  }
}

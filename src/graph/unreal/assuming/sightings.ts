// What the pins and wires of some text give away about the classes that it names.
import { WELL_KNOWN } from '../../signatures/class-signature.js';
import { listed } from '../text/objects.js';
import { enginePath, type ObjectPath, pathIn, pathKey } from '../text/paths.js';
import { readType } from '../text/read-pins.js';
import { placedActorOf, referenceOf } from '../text/references.js';
import type { UnrealType } from '../text/selection.js';
import {
  allNodes,
  allPins,
  KNOT,
  originOf,
  type Selection,
  selfPin,
  type UnrealNode,
  type UnrealPin,
} from '../text/selection.js';
import { fieldsIn, isTrue } from '../text/syntax.js';
import { ENGINE_TYPES, PARTICLES, roleOf } from './engine-types.js';

/** Where the evidence differs, an earlier one of these wins. */
const ROLES = ['interface', 'library', 'class', 'overridden'] as const;

export type ClassRole = (typeof ROLES)[number];

export interface Sighting {
  readonly path: ObjectPath;
  /** `overridden` is a class or an interface of which all that is known is that some Blueprint answers its events. */
  role: ClassRole;
  /** What it has to be, or implement, for the graph to have compiled. */
  readonly bounds: Set<Sighting>;
  /** What it was cast from, and so is most likely based on. */
  readonly hints: Set<Sighting>;
}

/** A selection, with the class that it is taken to be from. */
export interface Owned {
  readonly selection: Selection;
  readonly self: ObjectPath;
  /** The one that it is pasted into. Absent if that is yet to be made. */
  readonly asset?: string;
}

/** The types of a node's pins, and of its local variables. */
export const typesOn = (node: UnrealNode): UnrealType[] =>
  [
    ...allPins(node).map(({ type }) => type),
    ...listed(node.properties, 'LocalVariables').map((local) => readType(fieldsIn(fieldsIn(local).get('VarType')))),
  ].flatMap((type) => (type.container === 'map' && type.value ? [type, type.value] : type));

export class Sightings {
  readonly all = new Map<string, Sighting>();

  see(path: ObjectPath, role: ClassRole = 'class'): Sighting {
    const sighting = this.all.get(pathKey(path)) ?? { path, role, bounds: new Set(), hints: new Set() };
    if (ROLES.indexOf(role) < ROLES.indexOf(sighting.role)) sighting.role = role;
    this.all.set(pathKey(path), sighting);
    return sighting;
  }

  gather({ selection, self: path }: Owned): void {
    const self = this.see(path);
    for (const node of allNodes(selection)) {
      for (const type of typesOn(node)) this.#classOf(type, self);
      this.#gatherOwner(node, self, selection.owner ?? path);
      if (node.kind !== KNOT) for (const pin of allPins(node)) if (!pin.isOutput) this.#gatherInput(pin, self);
    }
  }

  #classOf({ category, object, isSelf }: UnrealType, self: Sighting): Sighting | undefined {
    const role = roleOf(category);
    if (role !== 'object' && role !== 'class') return undefined;
    if (isSelf) return self;
    if (!object || (object.origin === 'engine' && ENGINE_TYPES.has(object.name))) return undefined;
    return this.see(object, category === 'interface' ? 'interface' : 'class');
  }

  #gatherOwner(node: UnrealNode, self: Sighting, source: ObjectPath): void {
    const { kind, properties } = node;
    const { owner, isOnSelf } = referenceOf(node);
    const placed = placedActorOf(node)?.class;
    if (placed)
      this.see(placed).bounds.add(this.see(kind.includes('Bound') && owner ? owner : enginePath(WELL_KNOWN.actor)));
    if (!owner || pathKey(owner) === pathKey(source) || (owner.origin === 'engine' && ENGINE_TYPES.has(owner.name)))
      return;
    const target = selfPin(node);
    if (kind === 'K2Node_Message' || isTrue(properties.get('bIsInterfaceCall'))) this.see(owner, 'interface');
    else if (kind === 'K2Node_MacroInstance' || (target?.isHidden && !isOnSelf && target.literal !== '')) {
      if (owner.origin === 'asset') this.see(owner, 'library');
    } else if (kind === 'K2Node_Event' || kind === 'K2Node_FunctionEntry')
      self.bounds.add(this.see(owner, 'overridden'));
    else if (isOnSelf || kind === 'K2Node_CallParentFunction') self.bounds.add(this.see(owner));
    else if (!kind.includes('Input')) this.see(owner);
  }

  #gatherInput(pin: UnrealPin, self: Sighting): void {
    const { node, name, type, literal } = pin;
    const origin = originOf(pin);
    const [wanted, given] = [this.#classOf(type, self), origin && this.#classOf(origin.type, self)];
    if (wanted) given?.bounds.add(wanted);
    const cast = pathIn(node.properties.get('TargetType'));
    if (cast && given) this.see(cast).hints.add(given);
    // Unreal lets a Target go without a wire only where the Blueprint is of that class.
    if (wanted && name === 'self' && !origin && !pin.leadsOut && literal === '' && !pin.isHidden)
      self.hints.add(wanted);

    const named =
      !origin && !pin.isHidden && roleOf(type.category) && literal.includes('/') ? pathIn(literal) : undefined;
    if (!named) return;
    const builtIn = ENGINE_TYPES.get(type.object?.name ?? '');
    if (named.isInLevel) {
      if (wanted) this.see(named.class ?? wanted.path).bounds.add(wanted);
    } else if (builtIn?.kind === 'class') this.see(named).bounds.add(this.see(enginePath(PARTICLES)));
    else if (node.kind === 'K2Node_GenericCreateObject' && name === 'Class')
      this.see(named).bounds.add(this.see(enginePath('DataObject')));
    else if (wanted) this.see(named, name === 'Interface' ? 'interface' : 'class').bounds.add(wanted);
  }
}

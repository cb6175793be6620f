// Attaching and detaching scene components, with the rules for what becomes of their transforms.

import { quote, sameName, suggest } from '../../graph/names.js';
import { Refusal } from '../../graph/problems.js';
import { setRelativeTransform } from '../../math/moves.js';
import { IDENTITY, relativeTransformOf, type Transform } from '../../math/transform.js';
import { defineEnum } from '../../runtime/definitions/pin.js';
import type { Actor } from '../actors/actor.js';
import type { SceneComponent } from './scene-component.js';

export const AttachmentRule = defineEnum('AttachmentRule', ['KeepRelative', 'KeepWorld', 'SnapToTarget']);
export const DetachmentRule = defineEnum('DetachmentRule', ['KeepRelative', 'KeepWorld']);

export type AttachmentRule = (typeof AttachmentRule.entries)[number];
export type DetachmentRule = (typeof DetachmentRule.entries)[number];

/** Each is `KeepRelative` if left out. */
interface Rules<Rule> {
  readonly location?: Rule;
  readonly rotation?: Rule;
  readonly scale?: Rule;
}

export interface AttachOptions extends Rules<AttachmentRule> {
  readonly socket?: string;
}

export type DetachOptions = Rules<DetachmentRule>;

export const KEEP_WORLD: DetachOptions = { location: 'KeepWorld', rotation: 'KeepWorld', scale: 'KeepWorld' };

export const AttachLocation = defineEnum('AttachLocation', [
  'KeepRelativeOffset',
  'KeepWorldPosition',
  'SnapToTarget',
  'SnapToTargetIncludingScale',
]);

/** The three rules that each single choice stands for. */
export const ATTACH_LOCATIONS: Readonly<Record<(typeof AttachLocation.entries)[number], AttachOptions>> = {
  KeepRelativeOffset: {},
  KeepWorldPosition: KEEP_WORLD,
  SnapToTarget: { location: 'SnapToTarget', rotation: 'SnapToTarget', scale: 'KeepWorld' },
  SnapToTargetIncludingScale: { location: 'SnapToTarget', rotation: 'SnapToTarget', scale: 'SnapToTarget' },
};

const describe = (component: SceneComponent): string =>
  component.owner.rootComponent === component ? component.owner.name : `${component.name} of ${component.owner.name}`;

function relink(child: SceneComponent, parent: SceneComponent | null, options: AttachOptions): void {
  const { socket = '' } = options;
  const byRule = (rule: AttachmentRule = 'KeepRelative'): Transform => {
    if (rule === 'KeepRelative') return child.relativeTransform;
    if (rule === 'SnapToTarget') return IDENTITY;
    if (rule !== 'KeepWorld')
      throw new Refusal(`There is no rule ${quote(String(rule))}. ${suggest(String(rule), AttachmentRule.entries)}`);
    return parent ? relativeTransformOf(child.worldTransform, parent.getSocketTransform(socket)) : child.worldTransform;
  };
  const relative = {
    location: byRule(options.location).location,
    rotation: byRule(options.rotation).rotation,
    scale: byRule(options.scale).scale,
  };
  child.link(parent, socket);
  child.move(setRelativeTransform, relative);
}

const isBuilt = ({ isRegistered, owner, world }: SceneComponent): boolean =>
  isRegistered && owner.lifeStage !== 'constructing' && world.phase !== 'editing';

function faultOf(child: SceneComponent, parent: SceneComponent): string | undefined {
  if (!child.isValid || !parent.isValid) return 'One of them has been destroyed. Test it with Is Valid first.';
  if (child.world !== parent.world) return 'They are in different worlds.';
  // While an actor is built, attaching is what puts a body in its place. It leaves its parent from there.
  if (child.isSimulated && isBuilt(child))
    return 'It simulates physics, which would detach it again. Turn Simulate Physics off first.';
  // Only something with children can close a cycle, so building a long chain never has to walk up it.
  const canClose = child === parent || child.attachChildren.length > 0;
  for (let above = canClose ? parent : null; above; above = above.attachParent)
    if (above === child) return 'That would form a cycle. Detach one of them first.';
  return undefined;
}

export function attach(child: SceneComponent, parent: SceneComponent, options: AttachOptions = {}): boolean {
  const { log } = child.world.services;
  const { socket } = options;
  const fault = faultOf(child, parent);
  if (fault) {
    log.report('warning', `${describe(child)} was not attached to ${describe(parent)}. ${fault}`, fault);
    return false;
  }
  if (socket && !parent.isStandIn && !parent.socketNames.some((name) => sameName(name, socket))) {
    const advice = suggest(socket, parent.socketNames, 'Leave the socket out.');
    const text = `${describe(parent)} has no socket ${quote(socket)}, so ${describe(child)} hangs from its origin. ${advice}`;
    log.report('warning', text, `socket ${socket}`, { actor: child.owner.name });
  }
  relink(child, parent, options);
  return true;
}

export function attachActor(actor: Actor, parent: Actor | SceneComponent, options?: AttachOptions): boolean {
  const target = 'rootComponent' in parent ? parent.defaultAttachComponent : parent;
  if (actor.rootComponent && target) return attach(actor.rootComponent, target, options);
  const rootless = actor.rootComponent ? parent.actor : actor;
  const why = rootless.lifeStage === 'unfinished' ? 'has not finished spawning' : 'has no place in the world';
  actor.world.services.log.report('warning', `${actor.name} was not attached, since ${rootless.name} ${why}.`, why);
  return false;
}

export function detach(child: SceneComponent, options: DetachOptions = {}): void {
  if (child.attachParent) relink(child, null, options);
}

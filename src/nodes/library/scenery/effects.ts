import { WorldSettings } from '../../../framework/actors/world-settings.js';
import { SceneComponent } from '../../../framework/components/scene-component.js';
import type { NodeContext } from '../../../framework/node-context.js';
import { ParticleSystemComponent } from '../../../framework/scenery/particle-system-component.js';
import { ParticleEmitter } from '../../../framework/scenery/scenery-actors.js';
import { color } from '../../../math/color.js';
import type { Transform } from '../../../math/transform.js';
import { ONE_VECTOR } from '../../../math/vector.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

const category = 'Effects';
const TEMPLATE = pin.class('EmitterTemplate', ParticleEmitter);
const PLACE = [pin.vector('Location'), pin.rotator('Rotation'), pin.vector('Scale', ONE_VECTOR)] as const;
const AUTO_DESTROY = pin.bool('AutoDestroy', true);
const outputs = [pin.object('ReturnValue', ParticleSystemComponent)] as const;
const keywords = ['particles', 'sparks', 'explosion', 'smoke', 'vfx', 'niagara'];
const NIAGARA_PINS = { SystemTemplate: TEMPLATE.name };

const SPARKS: Partial<ParticleSystemComponent> = {
  isLooping: false,
  spawnRate: 0,
  burstCount: 40,
  lifetime: 0.7,
  startSpeed: 350,
  spreadAngle: 180,
  gravityScale: 0.5,
  endSize: 2,
  startColor: color(1, 0.8, 0.3, 1),
  endColor: color(1, 0.25, 0.02, 0),
};

interface Emitting {
  readonly template: string | null;
  readonly transform: Transform;
  readonly autoDestroy: boolean;
  readonly parent?: SceneComponent;
  readonly socket?: string;
}

function spawnEmitter(emitting: Emitting, { world }: NodeContext): ParticleSystemComponent | null {
  const { template, transform, autoDestroy, parent, socket } = emitting;
  const signature = world.services.catalog.classes.get(template ?? ParticleEmitter.definition.name);
  const request = signature && { signature, transform, values: new Map(), owner: null, instigator: null };
  const emitter = request && (world.spawning.spawnFromGraph(request) as ParticleEmitter | null);
  if (!emitter?.isValid) return null;
  const particles = emitter.particleSystemComponent;
  emitter.destroysWhenFinished = autoDestroy;
  if (template === null) Object.assign(particles, SPARKS);
  if (parent && emitter.attachTo(parent, { socket })) {
    // Or one that loops would go on for ever where its parent was.
    const stop = parent.owner.on('OnDestroyed', () => particles.isValid && particles.deactivate());
    emitter.on('OnDestroyed', stop);
  }
  return particles;
}

export const SpawnEmitterAtLocation = defineNode({
  name: 'SpawnEmitterAtLocation',
  unreal: [{ name: 'SpawnSystemAtLocation', pins: NIAGARA_PINS }],
  label: 'Spawn Emitter at Location',
  category,
  doc: 'Sends out particles from a place, as a Blueprint of Particle Emitter has them. With None, it is a burst of sparks.',
  keywords,
  inputs: [TEMPLATE, ...PLACE, AUTO_DESTROY],
  outputs,
  advanced: ['Scale', 'AutoDestroy'],
  run: (template, location, rotation, scale, autoDestroy, context) =>
    spawnEmitter({ template, transform: { location, rotation, scale }, autoDestroy }, context),
});

export const SpawnEmitterAttached = defineNode({
  name: 'SpawnEmitterAttached',
  unreal: [{ name: 'SpawnSystemAttached', pins: NIAGARA_PINS }],
  category,
  doc: 'As Spawn Emitter at Location, but it follows a component, and stops when that actor is destroyed.',
  keywords: [...keywords, 'trail'],
  inputs: [
    TEMPLATE,
    pin.object('AttachToComponent', SceneComponent),
    pin.name('AttachPointName'),
    ...PLACE,
    AUTO_DESTROY,
  ],
  outputs,
  advanced: ['AttachPointName', 'Rotation', 'Scale', 'AutoDestroy'],
  run(template, parent, socket, location, rotation, scale, autoDestroy, context) {
    const transform = { location, rotation, scale };
    if (parent) return spawnEmitter({ template, transform, autoDestroy, parent, socket }, context);
    context.warn('Nothing was spawned, because Attach To Component is None. Wire one in.');
    return null;
  },
});

export const GetWorldSettings = defineNode({
  name: 'GetWorldSettings',
  category,
  doc: "The level's settings, through which a graph can change the sky, the fog and gravity.",
  keywords: ['sky', 'fog', 'night', 'ambient', 'gravity'],
  pure: true,
  outputs: [pin.object('ReturnValue', WorldSettings)],
  run: ({ world }) => world.persistentLevel.worldSettings,
});

// Actors that are ready to place. Each is one component.

import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor } from '../actors/actor.js';
import { AudioComponent } from './audio-component.js';
import { DirectionalLightComponent, type LightComponent, PointLightComponent, SpotLightComponent } from './lights.js';
import { ParticleSystemComponent } from './particle-system-component.js';
import { SkeletalMeshComponent } from './skeletal-mesh-component.js';
import { TextRenderComponent } from './text-render-component.js';

/** A light of any kind. */
export abstract class LightActor extends Actor {
  static override readonly definition: ClassDefinition = defineClass({
    name: 'LightActor',
    doc: 'A light of any kind.',
    abstract: true,
    unreal: ['Light'],
  });

  abstract readonly lightComponent: LightComponent;
}

/** A light that shines in all directions. */
export class PointLight extends LightActor {
  static override readonly definition: ClassDefinition = defineClass<PointLight>({
    name: 'PointLight',
    doc: 'A light that shines in all directions.',
    components: [
      {
        name: 'LightComponent',
        class: PointLightComponent,
        field: 'lightComponent',
        unreal: ['PointLightComponent', 'RectLightComponent'],
      },
    ],
    unreal: ['RectLight'],
  });

  readonly lightComponent!: PointLightComponent;
}

/** A light that shines forwards in a cone. */
export class SpotLight extends LightActor {
  static override readonly definition: ClassDefinition = defineClass<SpotLight>({
    name: 'SpotLight',
    doc: 'A light that shines forwards in a cone.',
    components: [
      { name: 'LightComponent', class: SpotLightComponent, field: 'lightComponent', unreal: ['SpotLightComponent'] },
    ],
  });

  readonly lightComponent!: SpotLightComponent;
}

/** The sun: it lights the whole level in the direction that it faces. */
export class DirectionalLight extends LightActor {
  static override readonly definition: ClassDefinition = defineClass<DirectionalLight>({
    name: 'DirectionalLight',
    doc: 'The sun: it lights the whole level in the direction that it faces.',
    components: [
      {
        name: 'LightComponent',
        class: DirectionalLightComponent,
        field: 'lightComponent',
        unreal: ['DirectionalLightComponent'],
      },
    ],
  });

  readonly lightComponent!: DirectionalLightComponent;
}

/** A sound that comes from a place. */
export class AmbientSound extends Actor {
  static override readonly definition: ClassDefinition = defineClass<AmbientSound>({
    name: 'AmbientSound',
    doc: 'A sound that comes from a place.',
    components: [{ name: 'AudioComponent', class: AudioComponent, field: 'audioComponent' }],
  });

  readonly audioComponent!: AudioComponent;
}

/** Words that stand in the world. */
export class TextRenderActor extends Actor {
  static override readonly definition: ClassDefinition = defineClass<TextRenderActor>({
    name: 'TextRenderActor',
    doc: 'Words that stand in the world.',
    components: [{ name: 'TextRender', class: TextRenderComponent, field: 'textRender' }],
  });

  readonly textRender!: TextRenderComponent;
}

/** Sends out particles from a place. */
export class ParticleEmitter extends Actor {
  static override readonly definition: ClassDefinition = defineClass<ParticleEmitter>({
    name: 'ParticleEmitter',
    doc: 'Sends out particles from a place.',
    components: [
      {
        name: 'ParticleSystemComponent',
        class: ParticleSystemComponent,
        field: 'particleSystemComponent',
        unreal: ['NiagaraComponent'],
      },
    ],
    unreal: ['Emitter', 'NiagaraActor'],
    properties: [
      {
        pin: pin.bool('DestroyOnSystemFinish'),
        field: 'destroysWhenFinished',
        doc: 'The actor is destroyed once its last particle has ended.',
        editable: true,
      },
    ],
  });

  readonly particleSystemComponent!: ParticleSystemComponent;
  destroysWhenFinished = false;

  override postInitializeComponents(): void {
    this.particleSystemComponent.on('OnSystemFinished', () => {
      if (this.destroysWhenFinished) this.destroy();
    });
  }
}

/** A model that plays animations. */
export class SkeletalMeshActor extends Actor {
  static override readonly definition: ClassDefinition = defineClass<SkeletalMeshActor>({
    name: 'SkeletalMeshActor',
    doc: 'A model that plays animations.',
    components: [{ name: 'SkeletalMeshComponent', class: SkeletalMeshComponent, field: 'skeletalMeshComponent' }],
  });

  readonly skeletalMeshComponent!: SkeletalMeshComponent;
}

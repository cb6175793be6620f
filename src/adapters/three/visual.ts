import type { Mesh, Object3D } from 'three';
import type { Batches } from './batches.js';
import type { Lights } from './lights.js';
import type { Looks } from './looks.js';
import type { ParticleMaterials } from './particles.js';

/** What draws one component, for as long as that is to be seen. */
export interface Visual {
  /** Catches up with the component's looks. `place` follows. */
  refresh(): void;
  place(): void;
  /** Before each picture. */
  animate?(): void;
  /** What can be clicked and outlined, where it is in the world. Each mesh is only good until the next. */
  solids?(): Iterable<Mesh>;
  dispose(): void;
}

/** What the visuals of one view share. */
export interface Studio {
  readonly root: Object3D;
  readonly looks: Looks;
  readonly batches: Batches;
  readonly lights: Lights;
  readonly particleMaterials: ParticleMaterials;
}

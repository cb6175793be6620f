import type { SceneComponent } from '../../../src/framework/components/scene-component.js';
import type { StagedLevel } from '../../../src/framework/editing/stage.js';
import type { World } from '../../../src/framework/world/world.js';
import { FORMAT } from '../../../src/graph/documents/documents.js';
import { transformToFile } from '../../../src/graph/edits/levels/actor-places.js';
import { setComponentValue } from '../../../src/graph/edits/members/values.js';
import { findNamed } from '../../../src/graph/names.js';
import { rotator } from '../../../src/math/rotator.js';
import type { Editor } from '../editor.js';
import { partsOf, topOf } from '../level/placed-actors.js';
import { NOTHING } from '../store/addresses.js';
import { type Arrangement, type Grip, gripComponent } from './arrangement.js';

const [LEVEL, SUBJECT] = ['Blueprint Preview', 'Preview'];

/** A level that is never saved, with one actor of a class and a sun. */
function studioFor(className: string): StagedLevel {
  const plain = { values: [], components: [] };
  const sun = transformToFile({ rotation: rotator(-50, 150, 0) });
  const actors = [
    { ...plain, name: SUBJECT, class: className },
    { ...plain, name: 'Sun', class: 'DirectionalLight', transform: sun },
  ];
  const document = { format: FORMAT, worldSettings: [], actors };
  return { asset: { kind: 'level', name: LEVEL, path: `${LEVEL}.level.json`, document } };
}

export class BlueprintArrangement implements Arrangement {
  readonly #level: StagedLevel;

  constructor(
    private readonly editor: Editor,
    private readonly name: string,
  ) {
    this.#level = studioFor(name);
  }

  levels(): StagedLevel[] {
    return [this.#level];
  }

  includes({ owner }: SceneComponent): boolean {
    return topOf(owner).name === SUBJECT;
  }

  selected(world: World): SceneComponent[] {
    const { selection, activeAsset } = this.editor.store;
    const actor = world.findActor(SUBJECT);
    if (!actor || activeAsset?.name !== this.name) return [];
    if (selection.kind !== 'member' || selection.section !== 'components') return [];
    const part = findNamed(partsOf(actor), selection.name);
    return part ? [part] : [];
  }

  /** The root is wherever its actor is put. */
  pivot(world: World): SceneComponent | undefined {
    return this.selected(world).find((part) => part !== part.owner.rootComponent);
  }

  select([picked]: readonly SceneComponent[]): void {
    const { store } = this.editor;
    let part: SceneComponent | undefined = picked;
    while (part?.owner.parentComponent) part = part.owner.parentComponent;
    const name = part && store.survey.classOf(this.name)?.components.get(part.name)?.name;
    store.select(name ? { kind: 'member', section: 'components', name } : NOTHING);
  }

  grip(world: World): Grip {
    const part = this.pivot(world);
    const component = part?.name ?? '';
    return gripComponent(part, (transaction, name, value) =>
      setComponentValue(transaction, this.name, component, name, value),
    );
  }
}

// The one walk over every name in a project, which serves renaming, finding uses and deleting.

import type {
  ClassDocument,
  ComponentDocument,
  Declaration,
  GraphDocument,
  LevelDocument,
  Literals,
  SettingsDocument,
} from '../../documents/documents.js';
import type { Named } from '../../names.js';
import { DEFAULT_START_LEVEL } from '../../project/level-address.js';
import { assetPath, folderOf, SETTINGS_FILE } from '../../project/project-files.js';
import { type ClassSignature, WELL_KNOWN } from '../../signatures/class-signature.js';
import { assetItem, type Member, type MemberKind, memberOf, type Part, wordFor } from '../../signatures/items.js';
import { graphKindOf, type SignatureDocument } from '../members/item-lists.js';
import type { EditableAsset, ProjectState } from '../project-state.js';
import { mapEach, patch } from '../sharing.js';
import type { Survey } from '../survey.js';
import { GraphViews } from './graph-views.js';
import { type Site, type Visitor, Walk, type Whereabouts } from './site.js';
import { walkNodes } from './walk-graph.js';

class AssetWalk {
  readonly #class: ClassSignature | undefined;

  constructor(
    private readonly asset: EditableAsset,
    private readonly walk: Walk,
    private readonly views: GraphViews,
    survey: Survey,
  ) {
    this.#class = survey.classOf(asset.name);
  }

  run(): EditableAsset {
    const { asset } = this;
    const name = this.#site('The asset').declared(assetItem(asset.name));
    const path = name === asset.name ? asset.path : assetPath(folderOf(asset.path), name, asset.kind);
    return patch(asset, { name, path, document: this.#document() } as Partial<EditableAsset>);
  }

  #document(): EditableAsset['document'] {
    const { kind, document } = this.asset;
    switch (kind) {
      case 'blueprint':
        return this.#blueprint(document);
      case 'level':
        return this.#level(document);
      case 'library':
        return patch(document, { graphs: mapEach(document.graphs, (graph) => this.#graph(graph)) });
      case 'enum':
        return patch(document, {
          entries: mapEach(document.entries, (name) =>
            this.#at('entry', name).site.declared(this.#member('entry', name)),
          ),
        });
      case 'struct':
        return patch(document, { fields: this.#declarations('field', document.fields) });
      case 'interface':
        return patch(document, { functions: mapEach(document.functions, (each) => this.#signature('function', each)) });
    }
  }

  #site(text: string, more: Partial<Whereabouts> = {}): Site {
    return this.walk.site({ asset: this.asset.name, file: this.asset.path, text, ...more });
  }

  #member(kind: MemberKind, name: string): Member {
    return { kind, asset: this.asset.name, name };
  }

  #at(kind: MemberKind, name: string, more: Partial<Whereabouts> = {}): { site: Site; member: Member } {
    const [word, member] = [wordFor(kind), this.#member(kind, name)];
    return { site: this.#site(`${word[0].toUpperCase()}${word.slice(1)} ${name}`, { member, ...more }), member };
  }

  #declarations(kind: 'variable' | 'field', list: readonly Declaration[]): readonly Declaration[] {
    return mapEach(list, (each) => {
      const { site, member } = this.#at(kind, each.name);
      const notify = each.repNotify === undefined ? undefined : this.#class?.functions.get(each.repNotify);
      const repNotify = site.visit(notify && memberOf('function', notify)) ?? each.repNotify;
      return patch(site.declaration(each, member), { repNotify });
    });
  }

  #signature<T extends SignatureDocument & { readonly name: string }>(kind: MemberKind, holder: T): T {
    const { site, member: of } = this.#at(kind, holder.name);
    const parts = (part: Part['kind'], list: readonly Declaration[] | undefined): readonly Declaration[] | undefined =>
      list && site.each(list, (each) => site.declaration(each, { kind: part, of, name: each.name }));
    return patch(holder, {
      name: site.declared(of),
      inputs: parts('input', holder.inputs),
      outputs: parts('output', holder.outputs),
      locals: parts('local', holder.locals),
    } as Partial<T>);
  }

  #graph(graph: GraphDocument): GraphDocument {
    const { name: asset, path: file } = this.asset;
    const nodes = walkNodes(graph, this.views.of({ asset, graph: graph.name }), this.walk, { asset, file });
    return patch(this.#signature(graphKindOf(graph), graph), { nodes });
  }

  #values(values: Literals, owner: ClassSignature | undefined, site: Site, level?: string): Literals {
    return site.each(values, (entry) => {
      const variable = owner?.variables.get(entry.name);
      if (!variable) return entry;
      const name =
        site.visit(memberOf(variable.kind === 'component' ? 'component' : 'variable', variable)) ?? entry.name;
      return patch(entry, { name, value: site.literal(entry.value, variable.type, level) });
    });
  }

  #component(
    document: ComponentDocument,
    owner: ClassSignature | undefined,
    site: Site,
    level?: string,
  ): ComponentDocument {
    const named = (name: string, declares = false): string => {
      const variable = owner?.components.get(name)?.variable;
      return site.visit(variable && memberOf('component', variable), declares) ?? name;
    };
    return patch(document, {
      name: named(document.name, document.class !== undefined),
      class: document.class && site.className(document.class),
      attachTo: document.attachTo && named(document.attachTo),
      values: this.#values(document.values, owner?.components.get(document.name)?.class, site, level),
    });
  }

  #blueprint<T extends ClassDocument>(document: T): T {
    const [parent, interfaces, defaults] = ['Parent class', 'Interfaces', 'Class defaults'].map((text) =>
      this.#site(text),
    );
    const changes: Partial<ClassDocument> = {
      parent: document.parent && parent.className(document.parent),
      interfaces: mapEach(document.interfaces, (name) => interfaces.className(name)),
      defaults: this.#values(document.defaults, this.#class, defaults),
      components: defaults.each(document.components, (each) =>
        this.#component(each, this.#class, this.#at('component', each.name).site),
      ),
      variables: this.#declarations('variable', document.variables),
      dispatchers: mapEach(document.dispatchers, (each) => this.#signature('dispatcher', each)),
      timelines: mapEach(document.timelines, (timeline) => {
        const { site, member: of } = this.#at('timeline', timeline.name);
        const tracks = mapEach(timeline.tracks, (track) =>
          patch(track, { name: site.declared({ kind: 'track', of, name: track.name }) }),
        );
        return patch(timeline, { name: site.declared(of), tracks });
      }),
      graphs: mapEach(document.graphs, (graph) => this.#graph(graph)),
    };
    return patch(document, changes as Partial<T>);
  }

  #level(document: LevelDocument): LevelDocument {
    const { classes } = this.walk.catalog;
    const level = this.asset.name;
    return patch(document, {
      worldSettings: this.#values(
        document.worldSettings,
        classes.get(WELL_KNOWN.worldSettings),
        this.#site('World settings'),
      ),
      sublevels:
        document.sublevels &&
        mapEach(document.sublevels, (each) => patch(each, { name: this.#site('Sublevels').level(each.name) })),
      actors: mapEach(document.actors, (actor) => {
        const { site, member } = this.#at('actor', actor.name, { actor: actor.name });
        const owner = classes.get(actor.class);
        return patch(actor, {
          name: site.declared(member),
          class: site.className(actor.class),
          attachTo: actor.attachTo && site.name(this.#member('actor', actor.attachTo)),
          values: this.#values(actor.values, owner, site, level),
          components: site.each(actor.components, (each) => this.#component(each, owner, site, level)),
        });
      }),
      blueprint: document.blueprint && this.#blueprint(document.blueprint),
    });
  }
}

function walkSettings(settings: SettingsDocument, walk: Walk): SettingsDocument {
  const site = (text: string): Site => walk.site({ file: SETTINGS_FILE, text });
  const { startLevel = DEFAULT_START_LEVEL, gameMode, gameInstance, input } = settings;
  const start = site('Start level').level(startLevel);
  const bindings = <T extends Named>(kind: 'inputAction' | 'inputAxis', list: readonly T[]): readonly T[] => {
    const at = site('Input');
    return at.each(list, (each) => patch(each, { name: at.declared({ kind, name: each.name }) } as Partial<T>));
  };
  return patch(settings, {
    startLevel: start === startLevel ? settings.startLevel : start,
    input:
      input &&
      patch(input, {
        actions: bindings('inputAction', input.actions),
        axes: bindings('inputAxis', input.axes),
        sets:
          input.sets &&
          mapEach(input.sets, (set) =>
            patch(set, { actions: bindings('inputAction', set.actions), axes: bindings('inputAxis', set.axes) }),
          ),
      }),
    transitionLevel: settings.transitionLevel && site('Transition level').level(settings.transitionLevel),
    loadingScreen: settings.loadingScreen && site('Loading screen').className(settings.loadingScreen),
    gameMode: gameMode && site('Game mode').className(gameMode),
    gameInstance: gameInstance && site('Game instance').className(gameInstance),
  });
}

/** Shows the visitor every declaration and every use, and gives the project with the names that it chose. */
export function walkProject(project: ProjectState, survey: Survey, visit: Visitor): ProjectState {
  const walk = new Walk(project, survey.catalog, visit);
  const views = new GraphViews(project, survey);
  return patch(project, {
    assets: mapEach(project.assets, (asset) => new AssetWalk(asset, walk, views, survey).run()),
    settings: walkSettings(project.settings, walk),
  });
}

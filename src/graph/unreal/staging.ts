// Text says nothing of where its Blueprint was used, so an imported one is put where it will run.
import { castDraft } from 'immer';
import { type ClassDocument, FORMAT, type Literals, type PlacedActorDocument } from '../documents/documents.js';
import { freeAssetName } from '../edits/assets/asset-names.js';
import { addAsset } from '../edits/assets/assets.js';
import { numbered } from '../edits/members/item-names.js';
import { classDocumentOf, graphsOf } from '../edits/project-state.js';
import { EVENT_GRAPH, newClass, newEvent, newGraph, newNode } from '../edits/starters.js';
import type { Transaction } from '../edits/transaction.js';
import type { Json } from '../json/json.js';
import { findNamed } from '../names.js';
import { type ClassSignature, WELL_KNOWN } from '../signatures/class-signature.js';
import { THEN } from '../signatures/node-signature.js';
import type { Finding } from './report.js';
import { expectedClasses, startingClasses } from './starting-classes.js';

export const START_LEVEL = 'Main';

const SPACING = 400;

const AI_NODES = ['AIMoveTo', 'GetAIController'];

/** The property of a game mode that chooses each of these. */
const CHOSEN_BY_GAME_MODE = Object.entries({
  PlayerController: 'PlayerControllerClass',
  GameState: 'GameStateClass',
  PlayerState: 'PlayerStateClass',
  HUDActor: 'HUDClass',
});

const literals = (values: Record<string, Json>): Literals =>
  Object.entries(values).map(([name, value]) => ({ name, value }));

const listens = ({ project, survey }: Transaction, asset: string): boolean =>
  graphsOf(findNamed(project.assets, asset)).some((graph) =>
    graph.nodes.some((node) => survey.graphAt({ asset, graph: graph.name })?.nodeNamed(node.name)?.shape.needsInput),
  );

/** A pawn that is sent about, or watches for others, is an AI's. */
function isSteered({ project, survey }: Transaction, asset: string): boolean {
  const components = [...(survey.classOf(asset)?.components ?? [])];
  return (
    components.some((each) => each.class.isA('PawnSensingComponent')) ||
    graphsOf(findNamed(project.assets, asset)).some(({ nodes }) => nodes.some(({ type }) => AI_NODES.includes(type)))
  );
}

class Stage {
  readonly findings: Finding[] = [];
  #placed = 0;
  #hasFloor = false;

  /** `player` is the pawn that the player possesses. */
  constructor(
    private readonly transaction: Transaction,
    private readonly player: string | undefined,
  ) {}

  #say(asset: string, text: string): void {
    this.findings.push({ asset, text });
  }

  #addActor(actor: Pick<PlacedActorDocument, 'name' | 'class'> & Partial<PlacedActorDocument>): void {
    this.transaction.changeAsset(START_LEVEL, (level) => {
      if (level.kind !== 'level') return;
      const name = numbered(actor.name, (each) => !findNamed(level.document.actors, each));
      level.document.actors = level.document.actors.concat(castDraft({ values: [], components: [], ...actor, name }));
    });
  }

  #place(name: string, z = 0, values: Literals = []): void {
    const location = [0, this.#placed++ * -SPACING + 0, z];
    this.#addActor({ name, class: name, transform: new Map([['location', location]]), values });
  }

  #addBlueprint(stem: string, document: Partial<ClassDocument>): string {
    const name = freeAssetName(this.transaction, stem);
    addAsset(this.transaction, 'blueprint', name, '', { format: FORMAT, ...newClass([]), ...document });
    return name;
  }

  #actor({ name }: ClassSignature): void {
    const { project } = this.transaction;
    const asks = graphsOf(findNamed(project.assets, name)).some(({ nodes }) =>
      nodes.some(({ type }) => type === 'EnableInput'),
    );
    const receives = listens(this.transaction, name) && !asks;
    this.#place(name, 0, receives ? literals({ AutoReceiveInput: 'Player0' }) : []);
    this.#say(START_LEVEL, `One ${name} is placed in ${START_LEVEL}${receives ? ', and receives input' : ''}`);
  }

  #pawn({ name }: ClassSignature): void {
    const isPlayed = name === this.player;
    this.#place(name, 100, isPlayed ? literals({ AutoPossessPlayer: 'Player0' }) : []);
    this.#say(
      START_LEVEL,
      `One ${name} is placed in ${START_LEVEL} on a floor${isPlayed ? ', and the player possesses it' : ''}`,
    );
    if (this.#hasFloor) return;
    this.#hasFloor = true;
    const transform = new Map([
      ['location', [0, 0, -25]],
      ['scale', [100, 100, 0.5]],
    ]);
    this.#addActor({ name: 'Floor', class: 'StaticMeshActor', transform });
  }

  #component({ name }: ClassSignature): void {
    const holder = this.#addBlueprint(`${name}_Holder`, {
      components: [{ name: 'Imported', class: name, values: [] }],
    });
    this.#place(holder);
    this.#say(holder, `One ${holder}, which holds a ${name}, is placed in ${START_LEVEL}`);
  }

  #widget({ name }: ClassSignature): void {
    const nodes = [
      { ...newEvent('BeginPlay'), next: [{ name: THEN, value: 'create' }] },
      newNode('create', 'CreateWidget', { of: name, next: [{ name: THEN, value: 'show' }] }),
      newNode('show', 'AddToViewport', { from: [{ name: 'Target', value: 'create.ReturnValue' }] }),
    ];
    const shower = this.#addBlueprint(`${name}_Shower`, { graphs: [newGraph(EVENT_GRAPH, { nodes })] });
    this.#place(shower);
    this.#say(shower, `One ${shower}, which adds a ${name} to the viewport, is placed in ${START_LEVEL}`);
  }

  #setting(key: 'gameMode' | 'gameInstance', name: string): void {
    if (this.transaction.project.settings[key] !== undefined) return;
    this.transaction.change(({ settings }) => (settings[key] = name));
    this.#say(name, `The project's ${key === 'gameMode' ? 'game mode' : 'game instance'} is ${name}`);
  }

  #chosenByGameMode(property: string, name: string): void {
    const { gameMode = this.#addBlueprint('BP_GameMode', { parent: WELL_KNOWN.gameMode }) } =
      this.transaction.project.settings;
    this.#setting('gameMode', gameMode);
    if (findNamed(classDocumentOf(this.transaction.asset(gameMode))?.defaults ?? [], property)) return;
    this.transaction.changeClass(gameMode, (draft) => draft.defaults.push({ name: property, value: name }));
    this.#say(gameMode, `The ${property} of ${gameMode} is ${name}`);
  }

  put(signature: ClassSignature): void {
    const chosen = CHOSEN_BY_GAME_MODE.find(([base]) => signature.isA(base))?.[1];
    if (signature.isA(WELL_KNOWN.gameMode)) this.#setting('gameMode', signature.name);
    else if (signature.isA(WELL_KNOWN.gameInstance)) this.#setting('gameInstance', signature.name);
    else if (chosen) this.#chosenByGameMode(chosen, signature.name);
    else if (signature.isA(WELL_KNOWN.userWidget)) this.#widget(signature);
    else if (signature.isA(WELL_KNOWN.component)) this.#component(signature);
    else if (signature.isA('Pawn')) this.#pawn(signature);
    else if (!signature.spawnFault()) this.#actor(signature);
  }
}

/** Says what it did. */
export function putIntoPlay(transaction: Transaction, blueprints: readonly string[]): Finding[] {
  const expected = expectedClasses(transaction, [START_LEVEL, ...blueprints]);
  const known = (name: string): ClassSignature | [] => transaction.survey.classOf(name) ?? [];
  const imported = blueprints.flatMap(known);
  const lacking = expected.filter((name) => !imported.some((each) => each.isA(name)));
  const candidates = [...new Set([...blueprints, ...lacking])];
  const pawns = candidates.flatMap(known).filter((each) => each.isA('Pawn'));
  const chosen =
    pawns.find(({ name }) => listens(transaction, name)) ??
    pawns.find((each) => expected.some((name) => each.isA(name)));
  const signatures = startingClasses(transaction, START_LEVEL, candidates, chosen?.name).flatMap(known);
  const player = chosen ?? signatures.find((each) => each.isA('Pawn') && !isSteered(transaction, each.name));
  const stage = new Stage(transaction, player?.name);
  // A game mode first, since others are chosen by it.
  const isGameMode = (each: ClassSignature): number => Number(each.isA(WELL_KNOWN.gameMode));
  for (const signature of signatures.sort((a, b) => isGameMode(b) - isGameMode(a))) stage.put(signature);
  return stage.findings;
}

// Which Blueprints of an imported project have to be there when the game starts.
import { postOrder } from '../checks/depth-first.js';
import type { NodeDocument } from '../documents/documents.js';
import { findAsset, graphsOf } from '../edits/project-state.js';
import type { Transaction } from '../edits/transaction.js';
import { findNamed, sameName } from '../names.js';
import { CORE_NODES } from '../signatures/node-editing.js';

const MAKERS = ['SpawnActor', 'CreateWidget'];

const CASTS = [CORE_NODES.cast, 'PureCast'];

/** Each gives an object that the game makes for itself, so a cast from it says what that object is. */
const GETTERS = [
  'GetGameMode',
  'GetGameInstance',
  'GetGameState',
  'GetPlayerController',
  'GetPlayerState',
  'GetHUD',
  'GetPlayerPawn',
  'GetPlayerCharacter',
];

function classesNamed(
  { project }: Transaction,
  asset: string,
  isNaming: (node: NodeDocument, graph: readonly NodeDocument[]) => boolean,
): string[] {
  return graphsOf(findAsset(project, asset)).flatMap(({ nodes }) =>
    nodes.flatMap((node) => (node.of && isNaming(node, nodes) && findAsset(project, node.of)?.name) || []),
  );
}

const isCastOfGiven = ({ type, from }: NodeDocument, graph: readonly NodeDocument[]): boolean =>
  CASTS.includes(type) && from.some(({ value }) => GETTERS.includes(findNamed(graph, value.split('.')[0])?.type ?? ''));

/** Those that the graphs take the player, the game mode and the like to be. */
export const expectedClasses = (transaction: Transaction, assets: readonly string[]): string[] =>
  assets.flatMap((asset) => classesNamed(transaction, asset, isCastOfGiven));

/** Leaves out those that the level holds already, and those that a graph in play spawns or creates, but for the `player`. */
export function startingClasses(
  transaction: Transaction,
  level: string,
  blueprints: readonly string[],
  player: string | undefined,
): string[] {
  const madeBy = (asset: string): string[] =>
    classesNamed(transaction, asset, ({ type }) => MAKERS.includes(type)).filter((name) => name !== player);
  const found = transaction.asset(level);
  const actors = found.kind === 'level' ? found.document.actors : [];
  const placed = blueprints.filter((name) => actors.some((actor) => sameName(actor.class, name)));
  const made = new Set(blueprints.flatMap((name) => madeBy(name).filter((each) => each !== name)));
  const inPlay = new Set(postOrder([level, ...placed], madeBy));
  // Of menus that only open each other, the first is shown.
  return [...blueprints.filter((name) => !made.has(name)), ...blueprints].filter((name) => {
    if (inPlay.has(name)) return false;
    for (const each of postOrder([name], madeBy)) inPlay.add(each);
    return true;
  });
}

// What was assumed for one text gives way to what a later one shows.
import type { GraphDocument } from '../../documents/documents.js';
import { classDocumentOf, findAsset, graphsOf } from '../../edits/project-state.js';
import type { Transaction } from '../../edits/transaction.js';
import { findNamed, sameName } from '../../names.js';
import type { Catalog } from '../../signatures/catalog.js';
import type { ClassSignature, FunctionSignature } from '../../signatures/class-signature.js';
import type { Finding } from '../report.js';
import { graphsIn, isEmptyGraph } from './empty-graphs.js';

/** A function that a class has from one of the project's Blueprints or interfaces. */
export function inheritedFunction(
  { parent, interfaces }: ClassSignature,
  name: string,
  { classes }: Catalog,
): FunctionSignature | undefined {
  return [parent, ...interfaces]
    .map((each) => each?.functions.get(name))
    .find((found) => found && classes.get(found.owner)?.kind !== 'native');
}

/** Takes out each empty function that has come to hide an inherited one. `isHeld` spares those that the text holds. */
export function dropHidingFunctions(
  transaction: Transaction,
  earlier: Catalog,
  isHeld: (asset: string, graph: string) => boolean,
): void {
  const { catalog } = transaction.survey;
  for (const asset of transaction.project.assets.filter(({ kind }) => kind === 'blueprint')) {
    const inherits = (known: Catalog, name: string): boolean => {
      const signature = known.classes.get(asset.name);
      return signature !== undefined && inheritedFunction(signature, name, known) !== undefined;
    };
    const hides = (graph: GraphDocument): boolean =>
      graph.kind === 'function' &&
      isEmptyGraph(graph) &&
      !isHeld(asset.name, graph.name) &&
      inherits(catalog, graph.name) &&
      !inherits(earlier, graph.name);
    const indexes = graphsOf(asset).flatMap((graph, index) => (hides(graph) ? index : []));
    for (const index of indexes.reverse())
      transaction.changeAsset(asset.name, (draft) => graphsIn(draft).splice(index, 1));
  }
}

/** Whether a Blueprint's component is as it was assumed: nothing is set on it, attached to it or bound to it. */
export function isBareComponent({ project, survey }: Transaction, asset: string, name: string): boolean {
  const { components = [], graphs = [] } = classDocumentOf(findAsset(project, asset)) ?? {};
  const found = findNamed(components, name);
  return (
    found?.class !== undefined &&
    found.values.length === 0 &&
    found.attachTo === undefined &&
    ![...(survey.classOf(asset)?.components ?? [])].some(({ attachTo = '' }) => sameName(attachTo, name)) &&
    !graphs.some(({ nodes }) =>
      nodes.some(({ type, of = '' }) => type === 'BoundEvent' && sameName(of.split('.')[0], name)),
    )
  );
}

/** Whether what a finding says was assumed is still there, and has not been filled in or replaced. */
export function stillStands({ project }: Transaction, { asset = '', standIn }: Finding): boolean {
  if (standIn === undefined) return true;
  const holder = findAsset(project, asset);
  const graph = findNamed(graphsOf(holder), standIn);
  return graph ? isEmptyGraph(graph) : findNamed(classDocumentOf(holder)?.components ?? [], standIn) !== undefined;
}

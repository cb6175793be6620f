import type { ClassDocument } from '../documents/documents.js';
import { quote } from '../names.js';
import type { Spot } from '../problems.js';
import type { ClassSignature, Variable } from '../signatures/class-signature.js';
import { checkReplicatedVariables } from './check-replication.js';
import { type Checking, declarePin, readValues } from './declarations.js';
import { declareComponents } from './declare-components.js';
import { declareFunctions } from './declare-functions.js';
import { declareTimeline } from './declare-timelines.js';

/** A Blueprint or a level blueprint, with the signature that it declares. */
export interface ClassSource {
  readonly signature: ClassSignature;
  readonly document: ClassDocument;
  readonly spot: Spot;
}

function variableDeclarer(owner: ClassSignature, { problems }: Checking): (variable: Variable, spot: Spot) => boolean {
  return (variable, spot) => {
    const taken = owner.variables.get(variable.name);
    if (taken && taken.kind !== 'property') {
      const advice =
        taken.owner === owner.name ? 'Rename one.' : 'Rename this one, or set its value in the class defaults.';
      problems.error(spot, `${taken.owner} already has a ${taken.kind} named ${quote(taken.name)}. ${advice}`);
      return false;
    }
    // Only a warning, so that a property added to a native class never breaks a Blueprint that used the name first.
    if (taken) problems.warning(spot, `This hides the property ${quote(taken.name)} of ${taken.owner}. Rename it.`);
    owner.variables.add(variable);
    return true;
  };
}

/** Fills in the signature of a Blueprint, once its parent's and its components' are complete. */
export function declareMembers(source: ClassSource, checking: Checking): void {
  const { signature: owner, document, spot } = source;
  const declareVariable = variableDeclarer(owner, checking);
  owner.inherit();
  declareComponents(owner, document.components, spot.at('components'), checking, declareVariable);
  for (const declaration of document.variables) {
    const { name, editable, exposeOnSpawn, doc, replicated, condition, repNotify } = declaration;
    const at = spot.at('variables', name);
    const pin = declarePin(declaration, at, checking);
    const replication = replicated && { replicated, condition, repNotify };
    declareVariable({ ...pin, kind: 'variable', owner: owner.name, editable, exposeOnSpawn, doc, ...replication }, at);
  }
  const defaults = readValues(document.defaults, owner, spot.at('defaults'), checking.problems, checking.catalog);
  for (const [variable, value] of defaults) owner.defaults.set(variable, value);
  for (const timeline of document.timelines) {
    const at = spot.at('timelines', timeline.name);
    const taken = owner.timelines.get(timeline.name);
    if (taken)
      checking.problems.error(at, `${taken.owner} already has a timeline named ${quote(taken.name)}. Rename this one.`);
    owner.timelines.add(declareTimeline(timeline, owner.name, at, checking));
  }
  declareFunctions(source, checking);
  checkReplicatedVariables(source, checking);
}

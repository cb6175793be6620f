import type { NodeDocument } from '../../graph/documents/documents.js';
import { findNamed } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import type { FunctionSignature, Variable } from '../../graph/signatures/class-signature.js';
import { memberOf } from '../../graph/signatures/items.js';
import { type GraphScope, type NodeShape, STEP } from '../../graph/signatures/node-signature.js';
import { type Pin, type PinType, types } from '../../graph/types/pin-type.js';
import { Block, type Register } from '../../runtime/compiler/ir.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { memberPlace, type Place, type Target } from '../../runtime/compiler/places.js';
import { defineIntrinsic } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { memberName, noSuchMember, refersToMember, targetPin } from './members.js';
import { variableOffers } from './offers.js';

/** A local variable has no `Target` pin, and a member has one. */
type Access =
  | { readonly variable: Pin; readonly value: Pin; readonly target?: undefined }
  | { readonly variable: Variable; readonly value: Pin; readonly target: Pin };

function findAccess(of: string | undefined, scope: GraphScope): Access | Fault {
  const member = memberName(of, scope);
  if (member instanceof Fault) return member;
  const locals = member.isQualified ? undefined : (scope.macro ?? scope.function)?.locals;
  const local = locals?.get(member.name);
  if (local) return { variable: local, value: { name: 'Value', type: local.type } };
  const variable = member.owner.variables.get(member.name);
  if (variable) return { variable, value: { name: 'Value', type: variable.type }, target: targetPin(variable.owner) };
  return noSuchMember(member, 'variable', [...(locals?.names() ?? []), ...member.owner.variables.names()], scope);
}

const refersTo = refersToMember(({ owner, name, isQualified }, scope) => {
  const { macro, function: within, self, graph } = scope;
  if (isQualified || !(macro ?? within)?.locals.has(name)) {
    const variable = owner.variables.get(name);
    return variable && memberOf(variable.kind === 'component' ? 'component' : 'variable', variable);
  }
  if (!macro && within && findNamed(within.signature.inputs, name))
    return { kind: 'input', of: memberOf('function', within.signature), name };
  return {
    kind: 'local',
    of: memberOf(macro ? 'macro' : 'function', { owner: macro?.owner ?? self, name: graph }),
    name,
  };
});

function placeOf(emit: NodeEmitter<Access>, target: Target | undefined): Place {
  const access = emit.subject;
  return access.target ? memberPlace(emit, access.variable, target) : emit.localVariable(access.variable);
}

const ANY_VALUE: Pin = { name: 'Value', type: types.wildcard };

/** What the checks and the messages want to know of either node. */
function about(access: Access, { from }: NodeDocument): NodeShape<Access> {
  const isOwn = access.target && !findNamed(from, access.target.name);
  return {
    subject: access,
    gives: `the variable ${access.variable.name}`,
    local: access.target ? undefined : access.variable,
    readOnly: access.target && access.variable.readOnly,
    replicated: access.target && access.variable.replicated ? access.variable : undefined,
    ownVariable: isOwn ? access.variable : undefined,
  };
}

export const Get = defineIntrinsic<Access>({
  name: 'Get',
  unreal: ['K2Node_VariableGet'],
  member: 'variable',
  offers: (scope, held) => variableOffers(scope, held, 'Get'),
  look: 'variable',
  pinLabels: { Value: '' },
  category: 'Variables',
  doc: 'Reads a variable, a property or a component, at the moment when it is used.',
  keywords: ['read', 'variable'],
  of: { names: 'a variable', refersTo },
  outline: { inputs: [targetPin('Object')], outputs: [ANY_VALUE] },
  givesVariable: true,
  shape(node, scope) {
    const access = findAccess(node.of, scope);
    if (access instanceof Fault) return access;
    return {
      inputs: access.target ? [access.target] : [],
      outputs: [access.value],
      ...about(access, node),
    };
  },
  lower(emit) {
    const { value, target } = emit.subject;
    emit.provide(value, placeOf(emit, target && emit.targetOf(target)));
  },
});

/** The object that a Set node last wrote to, which its output goes on reading from. */
const lastTarget = (emit: NodeEmitter, { type }: Pin): Register => emit.state({ name: 'Target', type });

function notifyOf({ variable, target }: Access, { catalog, self }: GraphScope): FunctionSignature | undefined {
  if (!target || variable.repNotify === undefined) return undefined;
  const owner = self.isA(variable.owner) ? self : catalog.classes.get(variable.owner);
  return owner?.functions.get(variable.repNotify);
}

const IS_ALIVE = rawNative(
  'IsAlive',
  [types.object('Object')],
  types.bool,
  (object: ScriptObject | null) => object?.isValid ?? false,
);

/** A target that is None has been reported by the write. */
function lowerNotify(emit: NodeEmitter, notify: FunctionSignature, target: Target | undefined): void {
  const done = new Block();
  if (target) emit.onlyIf(emit.callNative(IS_ALIVE, [target.register])[0], done);
  emit.callFunction({ function: notify, target: target?.register, outputs: [] }, []);
  emit.jump(done);
  emit.at(done);
}

export const SetVariable = defineIntrinsic<Access>({
  name: 'Set',
  unreal: ['K2Node_VariableSet'],
  member: 'variable',
  offers: (scope, held) => variableOffers(scope, held, 'Set'),
  look: 'variable',
  category: 'Variables',
  doc: 'Gives a variable or a property a new value. Its output reads the variable, as a Get node would.',
  keywords: ['assign'],
  of: { names: 'a variable', refersTo },
  outline: { ...STEP, inputs: [targetPin('Object'), ANY_VALUE], outputs: [ANY_VALUE] },
  givesVariable: true,
  shape(node, scope) {
    const access = findAccess(node.of, scope);
    if (access instanceof Fault) return access;
    const { target, value } = access;
    if (access.target && access.variable.readOnly)
      return new Fault(`A graph can read ${access.variable.name}, but not set it. Remove this node.`);
    return {
      ...STEP,
      inputs: target ? [target, value] : [value],
      outputs: [value],
      runsGraphs: notifyOf(access, scope) !== undefined,
      ...about(access, node),
    };
  },
  lower(emit) {
    const { value, target: pin } = emit.subject;
    emit.evaluate();
    const target = pin && emit.targetOf(pin);
    placeOf(emit, target).write(emit.shared(emit.value(value)));
    if (pin && target) emit.move(lastTarget(emit, pin), target.register);
    const notify = notifyOf(emit.subject, emit.scope);
    if (notify) lowerNotify(emit, notify, target);
    emit.proceed();
  },
  recall(emit) {
    const { target: pin } = emit.subject;
    const description = pin && emit.describeTarget(pin);
    return placeOf(emit, pin && description ? { register: lastTarget(emit, pin), description } : undefined);
  },
});

const referencePins = (type: PinType): NodeShape<undefined> => ({
  ...STEP,
  inputs: [
    { name: 'Target', type },
    { name: 'Value', type },
  ],
  changes: 'Target',
});

export const SetByRef = defineIntrinsic({
  name: 'SetByRef',
  unreal: ['K2Node_VariableSetRef', { name: 'K2Node_AssignmentStatement', pins: { Variable: 'Target' } }],
  label: 'Set (by ref)',
  category: 'Variables',
  doc: "Gives a new value to whatever is wired in: a variable, a field, an array's item or a macro's input.",
  keywords: ['assign', 'reference'],
  typedBy: ['Target'],
  outline: referencePins(types.wildcard),
  shape(_node, _scope, wired) {
    const type = wired('Target');
    return type ? referencePins(type) : new Fault('SetByRef has nothing to change. Wire a variable into "Target".');
  },
  lower(emit) {
    const [target, value] = emit.inputs;
    emit.evaluate();
    emit.placeOf(target)?.write(emit.shared(emit.value(value)));
    emit.proceed();
  },
});

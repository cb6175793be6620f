import type { NodeContext } from '../../framework/node-context.js';
import type { NodeDocument } from '../../graph/documents/documents.js';
import { quote, sameName, suggest } from '../../graph/names.js';
import { Fault } from '../../graph/problems.js';
import {
  type ClassSignature,
  type FunctionSignature,
  localBodyOf,
  WELL_KNOWN,
} from '../../graph/signatures/class-signature.js';
import type { DeclaredPins } from '../../graph/signatures/items.js';
import { type GraphScope, type NodeShape, STEP, spaced } from '../../graph/signatures/node-signature.js';
import { type Pin, types } from '../../graph/types/pin-type.js';
import type { Value } from '../../graph/types/values.js';
import type { Native } from '../../runtime/bytecode/bytecode.js';
import { defaultConstant } from '../../runtime/compiler/code-builder.js';
import { Block, type Operand, type Register } from '../../runtime/compiler/ir.js';
import { Loans } from '../../runtime/compiler/loans.js';
import type { NodeEmitter } from '../../runtime/compiler/node-emitter.js';
import { onTarget } from '../../runtime/compiler/targets.js';
import { lowerNative } from '../../runtime/definitions/native-nodes.js';
import { defineIntrinsic, type NodeDefinition } from '../../runtime/definitions/node-definition.js';
import { rawNative } from '../../runtime/definitions/raw-native.js';
import { callBeneath } from '../../runtime/machine/events.js';
import { broadcast } from '../../runtime/objects/dispatchers.js';
import type { ScriptObject } from '../../runtime/objects/script-object.js';
import { itemOf, type MemberName, memberName, noSuchMember, pinsOfCall, refersToMember, targetPin } from './members.js';
import { callOffers, membersOfAll } from './offers.js';

interface Callee {
  readonly function: FunctionSignature;
  /** Absent for a call that always goes to self. */
  readonly target?: Pin;
  /** The class whose version is called, if the call is not virtual. */
  readonly asIn?: ClassSignature;
}

/** A function may have an input of its own called Target. */
const receiverOf = ({ inputs }: FunctionSignature, className: string): Pin =>
  targetPin(className, inputs.some(({ name }) => sameName(name, 'Target')) ? 'Self' : 'Target');

function callShape(callee: Callee): NodeShape<Callee> {
  const { pure, inputs, outputs } = callee.function;
  const acceptsMany = !pure && outputs.length === 0 && !inputs.some(({ byReference }) => byReference);
  return {
    ...(pure ? {} : STEP),
    inputs: callee.target ? [callee.target, ...inputs] : inputs,
    outputs,
    subject: callee,
    runsGraphs: true,
    runOn: callee.asIn ? undefined : callee.function.runOn,
    acceptsMany,
  };
}

/** Evaluates the node's inputs, and makes the call by way of `around`, which decides on whom and whether. */
function lowerCall(
  emit: NodeEmitter<Callee>,
  around: (
    inputs: Operand[],
    outputs: Register[],
    call: (target: Register | undefined, inputs: readonly Operand[]) => void,
  ) => void,
): void {
  const { asIn } = emit.subject;
  // An override of a remote event is already running where the event belongs.
  const callee = asIn ? localBodyOf(emit.subject.function) : emit.subject.function;
  emit.evaluate();
  const loans = new Loans(emit);
  const values = callee.inputs.map((pin) =>
    pin.byReference ? loans.lend(emit.placeOf(pin) ?? emit.value(pin)) : emit.value(pin),
  );
  const kept = emit.outputs();
  // One of the node's own outputs may be among the loans, and its new result has to outlast that.
  const outputs = callee.inputs.some(({ byReference }) => byReference)
    ? kept.map(({ type }) => emit.temporary(type))
    : kept;
  around(values, outputs, (target, inputs) => emit.callFunction({ function: callee, target, asIn, outputs }, inputs));
  loans.takeBack();
  if (outputs !== kept) for (const [index, output] of kept.entries()) emit.move(output, outputs[index]);
  emit.proceed();
}

function lowerPlainCall(emit: NodeEmitter<Callee>): void {
  const { target } = emit.subject;
  lowerCall(emit, (inputs, outputs, call) =>
    target ? onTarget(emit, target, inputs, outputs, call) : call(undefined, inputs),
  );
}

function dispatcherShape(dispatcher: FunctionSignature): NodeShape<Native> {
  const inputs = [receiverOf(dispatcher, dispatcher.owner), ...dispatcher.inputs];
  const run = (object: ScriptObject, ...rest: [...Value[], NodeContext]): void =>
    broadcast(object, dispatcher, rest.slice(0, -1) as Value[], callBeneath);
  return {
    ...STEP,
    inputs,
    acceptsMany: true,
    runsGraphs: true,
    subject: { name: dispatcher.name, inputs, outputs: [], pure: false, raw: true, run },
  };
}

/** Within a library's macro, a bare name may be a function of that library. */
const holderOf = ({ owner, name, isQualified }: MemberName, { macro }: GraphScope): ClassSignature =>
  macro?.owner.kind === 'library' && !isQualified && macro.owner.functions.has(name) ? macro.owner : owner;

function declarationOf(
  member: MemberName,
  scope: GraphScope,
): ['function' | 'dispatcher', FunctionSignature | undefined] {
  const { functions, dispatchers } = holderOf(member, scope);
  return functions.has(member.name)
    ? ['function', functions.get(member.name)]
    : ['dispatcher', dispatchers.get(member.name)];
}

const refersToCallee = refersToMember((member, scope) => itemOf(...declarationOf(member, scope)));

function pinsOfCallee({ of }: NodeDocument, scope: GraphScope): DeclaredPins {
  const member = memberName(of, scope);
  return member instanceof Fault ? {} : pinsOfCall(...declarationOf(member, scope));
}

function findCallee(member: MemberName, scope: GraphScope): NodeShape<Callee | Native> | Fault {
  const { name } = member;
  const owner = holderOf(member, scope);
  const found = owner.functions.get(name);
  if (found?.raisedByEngine)
    return new Fault(`Only the engine calls ${found.name}. Move its work to a custom event, and call that.`);
  if (found)
    return callShape(
      owner.kind === 'library'
        ? { function: found, asIn: owner }
        : { function: found, target: receiverOf(found, found.owner) },
    );
  const dispatcher = owner.dispatchers.get(name);
  if (dispatcher) return dispatcherShape(dispatcher);
  const native = scope.catalog.nativeFunction(owner, name) as NodeDefinition | undefined;
  if (native) return { ...native.outline, subject: native.native };
  if (owner.macros.has(name)) return new Fault(`${name} is a macro. Write "type": "Macro".`);
  return noSuchMember(member, 'function', scope.catalog.callableNames(owner), scope);
}

export const Call = defineIntrinsic<Callee | Native>({
  name: 'Call',
  unreal: ['K2Node_CallDelegate'],
  member: 'function',
  offers: callOffers,
  title: spaced,
  category: 'Functions',
  doc: 'Runs a function, a custom event or a dispatcher: of this Blueprint, of the target, or of a library.',
  keywords: ['function', 'run', 'broadcast'],
  of: { names: 'a function, a custom event or a dispatcher', refersTo: refersToCallee },
  declaredPins: pinsOfCallee,
  outline: { ...STEP, inputs: [targetPin(WELL_KNOWN.object)] },
  shape({ of }, scope) {
    const member = memberName(of, scope);
    return member instanceof Fault ? member : findCallee(member, scope);
  },
  lower: (emit) =>
    'run' in emit.subject ? lowerNative(emit, emit.subject) : lowerPlainCall(emit as NodeEmitter<Callee>),
});

export const CallParent = defineIntrinsic<Callee>({
  name: 'CallParent',
  unreal: ['K2Node_CallParentFunction'],
  offers: ({ self }) => (self.parent?.kind === 'blueprint' ? self.parent.functions.names().map((of) => ({ of })) : []),
  title: (of) => `Parent: ${spaced(of)}`,
  category: 'Functions',
  doc: "Runs the parent Blueprint's version of a function or event that this one overrides.",
  keywords: ['super', 'base'],
  of: {
    names: 'the overridden event or function',
    optional: true,
    refersTo: (of, { self }) => [itemOf('function', self.parent?.functions.get(of))],
  },
  declaredPins: (_node, _scope, shape) => pinsOfCall('function', shape?.subject?.function),
  outline: STEP,
  shape({ of }, { self: { parent }, function: within }) {
    const name = of ?? within?.signature.name;
    if (name === undefined)
      return new Fault('In an event graph, CallParent needs "of", with the name of the overridden event.');
    const found = parent?.functions.get(name);
    if (found) return callShape({ function: found, asIn: parent });
    return new Fault(
      `${parent?.name} has no function or event ${quote(name)}. ${suggest(name, parent?.functions.names() ?? [])}`,
    );
  },
  lower: lowerPlainCall,
});

export const Message = defineIntrinsic<Callee>({
  name: 'Message',
  unreal: ['K2Node_Message'],
  offers: ({ catalog }) => membersOfAll(catalog, 'interface', ({ functions }) => functions),
  title: (of) => `${spaced(of)} (Message)`,
  label: 'Interface Message',
  category: 'Functions',
  doc: 'Calls a function of an interface on any object. If that is None or lacks the interface, nothing happens.',
  keywords: ['interface', 'send'],
  of: { names: 'a function of an interface, as Interface.Function', refersTo: refersToCallee },
  declaredPins: pinsOfCallee,
  outline: { ...STEP, inputs: [targetPin(WELL_KNOWN.object)] },
  shape({ of }, scope) {
    const member = memberName(of, scope);
    if (member instanceof Fault) return member;
    if (member.owner.kind !== 'interface')
      return new Fault('A message goes to an interface. Write "of" as Interface.Function, or use a Call node.');
    const found = member.owner.functions.get(member.name);
    if (!found) return noSuchMember(member, 'function', member.owner.functions.names(), scope);
    return { ...callShape({ function: found, target: receiverOf(found, WELL_KNOWN.object) }), toleratesNone: true };
  },
  lower(emit) {
    const { function: message, target: pin } = emit.subject as Required<Callee>;
    const understands = (object: ScriptObject | null, { self }: NodeContext): boolean =>
      object !== null && (object.isValid || object === self) && object.scriptClass.signature.isA(message.owner);
    lowerCall(emit, (values, outputs, call) =>
      onTarget(emit, pin, values, outputs, (target, inputs) => {
        const receiver = target ?? emit.inRegister(emit.value(pin));
        const [deaf, done] = [new Block(), new Block()];
        emit.onlyIf(
          emit.callNative(rawNative(`Is${message.owner}`, [pin.type], types.bool, understands), [receiver])[0],
          deaf,
        );
        call(receiver, inputs);
        emit.jump(done);
        emit.at(deaf);
        for (const [index, output] of outputs.entries()) emit.move(output, defaultConstant(message.outputs[index]));
        emit.jump(done);
        emit.at(done);
      }),
    );
  },
});

import type { Declaration, GraphDocument } from '../documents/documents.js';
import { NameMap, quote, sameName } from '../names.js';
import type { Spot } from '../problems.js';
import type { ClassSignature, FunctionSignature, MacroSignature } from '../signatures/class-signature.js';
import { isUnknown, type Pin, sameType, typeName, types } from '../types/pin-type.js';
import { checkRemoteEvent } from './check-replication.js';
import { type Checking, declarePin, declarePins } from './declarations.js';
import type { ClassSource } from './declare-members.js';

interface Parameters<T> {
  readonly inputs: readonly T[];
  readonly outputs: readonly T[];
}

/** Only a function's inputs can be by reference: an event's outlive the call that gave them. */
export function declareParameters(
  { inputs, outputs }: Parameters<Declaration>,
  spot: Spot,
  checking: Checking,
): Parameters<Pin> {
  return {
    inputs: inputs.map(({ byReference, ...declaration }) => ({
      ...declarePin(declaration, spot.at('inputs', declaration.name), checking),
      byReference,
    })),
    outputs: declarePins(outputs, spot.at('outputs'), checking),
  };
}

const samePin = (a: Pin, b: Pin | undefined): boolean =>
  b !== undefined &&
  sameName(a.name, b.name) &&
  (sameType(a.type, b.type) || isUnknown(a.type) || isUnknown(b.type)) &&
  !a.byReference === !b.byReference;

/** Whether an override leaves a list of parameters out, or repeats it. */
function agrees(written: readonly Pin[], inherited: readonly Pin[]): boolean {
  const matches = (pin: Pin): boolean => inherited.some((other) => samePin(pin, other));
  return written.length === 0 || (written.length === inherited.length && written.every(matches));
}

const samePins = (a: readonly Pin[], b: readonly Pin[]): boolean =>
  a.length === b.length && a.every((pin, index) => samePin(pin, b[index]));

function describeSignature({ owner, name, inputs, outputs, pure }: FunctionSignature): string {
  const describe = (pin: Pin): string =>
    `${pin.name} (${typeName(pin.type)}${pin.byReference ? ', by reference' : ''})`;
  const list = (pins: readonly Pin[]): string => pins.map(describe).join(', ') || 'nothing';
  return `${owner}.${name}, which ${pure ? 'is pure, ' : ''}takes ${list(inputs)} and gives ${list(outputs)}`;
}

/** An interface's functions become the class's own to override, as if it had inherited them. */
function takeOnInterfaces(owner: ClassSignature, spot: Spot, { problems }: Checking): void {
  for (const wanted of owner.interfaces.flatMap((each) => [...each.functions])) {
    const known = owner.functions.get(wanted.name);
    if (!known || known.givesWay) owner.functions.add(wanted);
    else if (!samePins(known.inputs, wanted.inputs) || !samePins(known.outputs, wanted.outputs)) {
      problems.error(spot, `${describeSignature(wanted)}, clashes with ${describeSignature(known)}. Rename one.`);
    }
  }
}

/** Besides the usual types, a macro's pins may be `exec`, or `wildcard` to take the type of whatever is wired in. */
function declareMacro(document: GraphDocument, owner: ClassSignature, spot: Spot, checking: Checking): MacroSignature {
  const isExec = ({ type }: Declaration): boolean => sameName(type, 'exec');
  const execPins = (side: 'inputs' | 'outputs'): string[] => document[side].filter(isExec).map(({ name }) => name);
  const dataPins = (side: 'inputs' | 'outputs'): Pin[] =>
    document[side]
      .filter((each) => !isExec(each))
      .map((each) =>
        /^(wildcard|(array|set)<wildcard>|map<wildcard, ?wildcard>)$/i.test(each.type)
          ? { name: each.name, type: types.wildcard }
          : declarePin(each, spot.at(side, each.name), checking),
      );
  return {
    name: document.name,
    owner,
    document,
    spot,
    pins: {
      execInputs: execPins('inputs'),
      execOutputs: execPins('outputs'),
      inputs: dataPins('inputs'),
      outputs: dataPins('outputs'),
    },
    locals: declarePins(document.locals, spot.at('locals'), checking),
  };
}

/** Adds a Blueprint's functions, custom events, dispatchers and macros to its signature. */
export function declareFunctions({ signature: owner, document, spot }: ClassSource, checking: Checking): void {
  const { catalog, problems } = checking;
  const own = new NameMap<FunctionSignature>();
  const eventOf = (name: string, inputs: readonly Declaration[], at: Spot): FunctionSignature => ({
    name,
    owner: owner.name,
    inputs: declarePins(inputs, at.at('inputs'), checking),
    outputs: [],
    pure: false,
  });
  const clearWayFor = (name: string, at: Spot): void => {
    for (const members of [owner.functions, owner.dispatchers]) {
      const hidden = members.get(name);
      if (!hidden?.givesWay) continue;
      const advice = `Rename it, or use ${members === owner.functions ? 'an Event' : 'a BindEvent'} node for that one.`;
      problems.warning(at, `This hides the event ${quote(hidden.name)} of ${hidden.owner}. ${advice}`);
      members.delete(name);
    }
  };
  const declare = (written: FunctionSignature, at: Spot, pure: boolean | undefined): void => {
    clearWayFor(written.name, at);
    const inherited = owner.functions.get(written.name);
    if (own.has(written.name) || owner.dispatchers.has(written.name)) {
      problems.error(
        at,
        `${owner.name} has two functions, events or dispatchers named ${quote(written.name)}. Rename one.`,
      );
    } else if (!inherited) {
      owner.functions.add(written);
    } else if (
      !agrees(written.inputs, inherited.inputs) ||
      !agrees(written.outputs, inherited.outputs) ||
      (pure ?? inherited.pure) !== inherited.pure
    ) {
      problems.error(
        at,
        `This overrides ${describeSignature(inherited)}. Match that, leave the signature out, or rename this one.`,
      );
    } else if (written.runOn && written.runOn !== inherited.runOn) {
      const text = `This overrides ${inherited.owner}.${inherited.name}, which decides where it runs.`;
      problems.error(at, `${text} Leave "runOn" out here, or rename this one.`);
    }
    own.add(written);
  };

  takeOnInterfaces(owner, spot.at('interfaces'), checking);
  for (const { name, inputs } of document.dispatchers) {
    const at = spot.at('dispatchers', name);
    clearWayFor(name, at);
    const taken = owner.dispatchers.get(name) ?? owner.functions.get(name);
    if (taken)
      problems.error(
        at,
        `${taken.owner} already has a dispatcher, function or event named ${quote(name)}. Rename this one.`,
      );
    else owner.dispatchers.add(eventOf(name, inputs, at));
  }
  for (const graph of document.graphs) {
    const at = spot.at('graphs', graph.name).labelled({ graph: graph.name });
    if (graph.kind === 'function') {
      const joined = owner.functions.get(graph.name.replaceAll(' ', ''));
      if (joined?.raisedByEngine && !sameName(joined.name, graph.name))
        problems.warning(at, `The engine never runs this function. To have it run, name it ${quote(joined.name)}.`);
      const remote = owner.functions.get(graph.name);
      if (remote?.runOn && remote.owner !== owner.name)
        problems.error(at, `${remote.owner}.${remote.name} is a remote event. Override it with an Event node instead.`);
      declare(
        { name: graph.name, owner: owner.name, pure: graph.pure ?? false, ...declareParameters(graph, at, checking) },
        at,
        graph.pure,
      );
    } else if (graph.kind === 'macro') {
      owner.macros.add(declareMacro(graph, owner, at, checking));
    } else {
      for (const node of graph.nodes) {
        if (!node.of || !catalog.findNode(node.type)?.declaresEvent) continue;
        const nodeSpot = at.at('nodes', node.name).labelled({ node: node.name });
        const event = { ...eventOf(node.of, node.inputs, nodeSpot), runOn: node.runOn };
        declare(event, nodeSpot, false);
        if (event.runOn) checkRemoteEvent(event, owner, nodeSpot, checking);
      }
    }
  }
}

// Writes clipboard text as three ages of Unreal do, from short descriptions of nodes.
//
// Pins are written `(Name: type = literal, ...) -> (Name: type)`. A type is `bool`, `exec`, `FStruct`, `EEnum`, `Class`,
// `class<X>`, `self`, `T[]`, `set<T>` or `map<K,V>`. Names that begin with BP_, WBP_, BPI_, E_ or S_ are a project's own.

export const DIALECTS = ['4.8', '4.26', '5.4'];

const SIMPLE = 'exec bool byte int int64 float string name text delegate wildcard'.split(' ');
const isOwn = (name) => /^(W?BP|BPI|BPL|E|S)_/.test(name);
const guid = (number) => number.toString(16).toUpperCase().padStart(32, '0');
const quoted = (text) => JSON.stringify(String(text));

export const pathOf = (name, suffix = '_C') =>
  name.includes('/') ? name : isOwn(name) ? `/Game/Things/${name}.${name}${suffix}` : `/Script/Engine.${name}`;

/** Stands in a property for a reference, which each age spells in its own way. */
export const ref = (kind, path) => `<<${kind}|${path}>>`;
const classRef = (name) => ref(isOwn(name) ? 'BlueprintGeneratedClass' : 'Class', pathOf(name));

const spell = (text, dialect) =>
  text.replace(/<<(.+?)\|(.+?)>>/g, (_, kind, path) => {
    const full = kind.startsWith('/')
      ? kind
      : `/Script/${/^(Class|ScriptStruct|Enum)$/.test(kind) ? 'CoreUObject' : 'Engine'}.${kind}`;
    const short = kind.replace(/^.*\./, '');
    return { 4.8: `${short}'${path}'`, 4.26: `${short}'"${path}"'`, 5.4: `"${full}'${path}'"` }[dialect];
  });

export function typeRef(type) {
  if (/^E[A-Z_]/.test(type)) return ref(isOwn(type) ? 'UserDefinedEnum' : 'Enum', pathOf(type, ''));
  if (type.startsWith('S_')) return ref('UserDefinedStruct', pathOf(type, ''));
  return /^F[A-Z]/.test(type) ? ref('ScriptStruct', pathOf(type.slice(1))) : classRef(type);
}

function single(type, dialect) {
  if (type === 'float' && dialect === '5.4') return ['real', 'double'];
  if (SIMPLE.includes(type)) return [type];
  if (type === 'self') return ['object', 'self'];
  const [, chosen] = /^class<(.+)>$/.exec(type) ?? [];
  if (chosen) return ['class', '', classRef(chosen)];
  const category = /^E[A-Z_]/.test(type)
    ? 'byte'
    : /^(F[A-Z]|S_)/.test(type)
      ? 'struct'
      : type.startsWith('BPI_')
        ? 'interface'
        : 'object';
  return [category, '', typeRef(type)];
}

export function typeFields(written, dialect = '4.26') {
  const [, container, inner] =
    /^(set|map)<(.+)>$/.exec(written) ?? (written.endsWith('[]') ? [0, 'array', written.slice(0, -2)] : []);
  const [type, value] = (inner ?? written).split(/, ?/);
  const [category, sub = '', object = 'None'] = single(type.replace('&', ''), dialect);
  const [valueCategory, , valueObject = 'None'] = value ? single(value, dialect) : [];
  const kind = container && container[0].toUpperCase() + container.slice(1);
  return [
    `PinCategory="${category}"`,
    `PinSubCategory="${sub}"`,
    `PinSubCategoryObject=${object}`,
    `PinValueType=(${value ? `TerminalCategory="${valueCategory}",TerminalSubCategoryObject=${valueObject}` : ''})`,
    dialect === '4.8' ? `bIs${kind ?? 'Array'}=${kind ? 'True' : 'False'}` : `ContainerType=${kind ?? 'None'}`,
    `bIsReference=${type.endsWith('&') ? 'True' : 'False'}`,
  ];
}

/** `!` before a name hides the pin, and `~` is passed over. `Name as Label` gives it another label. */
export const pinsIn = (list = '') =>
  (list.match(/(?:<[^>]*>|\([^)]*\)|[^,])+/g) ?? []).map((each) => {
    const [, mark, name, label, type, literal] = /^\s*([!~]?)(.*?)(?: as (.+?))?: (.+?)(?: = (.*))?$/.exec(each);
    return { name, label, type, literal, isHidden: mark === '!', isLacking: mark === '~', links: [], parts: [] };
  });

export function sidesIn(signature) {
  const [, inputs, outputs] = /^\((.*?)\)(?: -> \((.*)\))?$/.exec(signature);
  return [pinsIn(inputs), pinsIn(outputs)];
}

export class UnrealNode {
  constructor(kind, properties, signature) {
    const [inputs, outputs] = sidesIn(signature);
    Object.assign(this, { kind, properties, pins: [...inputs, ...outputs.map((pin) => ({ ...pin, isOutput: true }))] });
    for (const pin of this.pins) pin.node = this;
  }

  #find(name, isOutput) {
    const found = this.pins.find((pin) => pin.name === name && !pin.isOutput === !isOutput);
    if (!found) throw new Error(`${this.kind} has no pin ${name}`);
    return found;
  }

  /** An output, or without a name the last that carries data. */
  out(name?) {
    return name ? this.#find(name, true) : this.pins.findLast(({ isOutput, type }) => isOutput && type !== 'exec');
  }

  in(name) {
    return this.#find(name, false);
  }

  /** Gives inputs literals, or wires from nodes and their outputs. */
  with(given = {}) {
    for (const [name, value] of Object.entries(given))
      for (const each of [value].flat()) {
        if (typeof each === 'object') link(each instanceof UnrealNode ? each.out() : each, this.in(name));
        else this.in(name).literal = String(each);
      }
    return this;
  }

  /** Runs nodes, or their exec inputs, one after another from an exec output. */
  on(name, ...steps) {
    const isExec = (isOutput) => (pin) => pin.type === 'exec' && !pin.isOutput === !isOutput;
    steps.reduce((output, step) => {
      link(output, step instanceof UnrealNode ? step.pins.find(isExec(false)) : step);
      return step.pins?.find(isExec(true));
    }, this.out(name));
    return this;
  }

  runs(...steps) {
    return this.on(this.pins.find(({ isOutput, type }) => isOutput && type === 'exec').name, ...steps);
  }

  split(name, fields) {
    const whole = this.pins.find((pin) => pin.name === name);
    whole.isHidden = true;
    whole.parts = pinsIn(fields).map((pin) => ({
      ...pin,
      name: `${name}_${pin.name}`,
      node: this,
      isOutput: whole.isOutput,
      whole,
    }));
    this.pins.push(...whole.parts);
    return this;
  }

  set(properties) {
    Object.assign(this.properties, properties);
    return this;
  }
}

function link(from, to) {
  from.links.push(to);
  to.links.push(from);
}

function pinFields(pin, dialect, refer) {
  const isObject = /^\/(Game|Script)\//.test(pin.literal ?? '') && !/string|name|text/.test(pin.type);
  const literal = isObject ? 'DefaultObject' : pin.type === 'text' ? 'DefaultTextValue' : 'DefaultValue';
  const text =
    pin.type === 'text' && dialect !== '4.8'
      ? `NSLOCTEXT("", "${guid(1)}", ${quoted(pin.literal)})`
      : quoted(pin.literal);
  return [
    pin.name && `PinName=${quoted(pin.name)}`,
    pin.label && `PinFriendlyName=${dialect === '4.8' ? quoted(pin.label) : `INVTEXT(${quoted(pin.label)})`}`,
    pin.isOutput && (dialect === '4.8' ? 'Direction=EGPD_Output' : 'Direction="EGPD_Output"'),
    pin.literal && `${literal}=${text}`,
    pin.whole && `ParentPin=${refer(pin.whole)}`,
    pin.isHidden && 'bHidden=True',
    pin.isOrphan && 'bOrphanedPin=True',
  ].filter(Boolean);
}

function linesOf(node, names, dialect, owner) {
  const idOf = (pin) =>
    dialect === '4.8' ? `EdGraphPin_${pin.node.pins.indexOf(pin)}` : guid(pin.node.pins.indexOf(pin) + 1);
  const nameOf = (each) => names.get(each) ?? 'K2Node_NotCopied_0';
  const refer = (pin) =>
    dialect === '4.8' ? `EdGraphPin'${nameOf(pin.node)}.${idOf(pin)}'` : `${nameOf(pin.node)} ${idOf(pin)}`;
  const kind = dialect === '4.8' ? node.kind : `/Script/BlueprintGraph.${node.kind}`;
  const exported =
    dialect === '5.4' && owner ? ` ExportPath="${kind}'${pathOf(owner, '')}:EventGraph.${nameOf(node)}'"` : '';
  const legacy = (pin) => [
    `Begin Object Name="${idOf(pin)}"`,
    ...pinFields(pin, dialect, refer),
    `PinType=(${typeFields(pin.type, dialect)})`,
    ...pin.links.map((far, index) => `LinkedTo(${index})=${refer(far)}`),
    'End Object',
  ];
  const modern = (pin) => {
    const links = pin.links.length > 0 ? [`LinkedTo=(${pin.links.map((far) => `${refer(far)},`).join('')})`] : [];
    const type = typeFields(pin.type, dialect).map((field) => `PinType.${field}`);
    return `CustomProperties Pin (${[`PinId=${idOf(pin)}`, ...pinFields(pin, dialect, refer), ...type, ...links]},)`;
  };
  const inner = node.inner && [
    `Begin Object Class=EdGraph Name=${quoted(node.inner.name)}`,
    ...graphLines(node.inner.roots, dialect),
    'End Object',
  ];
  const body = [
    ...(inner ?? []),
    ...(dialect === '4.8'
      ? node.pins.flatMap((pin) => [`Begin Object Class=EdGraphPin Name="${idOf(pin)}"`, 'End Object'])
      : []),
    ...Object.entries(node.properties).map(([key, value]) => `${key}=${value}`),
    ...(dialect === '4.8'
      ? [...node.pins.flatMap(legacy), ...node.pins.map((pin, index) => `Pins(${index})=EdGraphPin'${idOf(pin)}'`)]
      : node.pins.map(modern)),
  ];
  return [
    `Begin Object Class=${kind} Name="${nameOf(node)}"${exported}`,
    ...body.map((line) => `   ${line}`),
    'End Object',
  ];
}

function graphLines(roots, dialect, owner?) {
  const nodes = new Set(roots);
  for (const node of nodes)
    for (const pin of node.pins) for (const far of pin.links) if (!far.node.isLeftBehind) nodes.add(far.node);
  const names = new Map([...nodes].map((node, index) => [node, `${node.kind}_${index}`]));
  for (const [index, node] of [...nodes].entries())
    node.properties = { NodePosX: (index % 5) * 336, NodePosY: Math.floor(index / 5) * 208, ...node.properties };
  return [...nodes].flatMap((node) => linesOf(node, names, dialect, owner));
}

/** These nodes and all that are wired to them. */
export const textOf = (roots, dialect = '4.26', owner?) =>
  `${spell(graphLines([roots].flat(), dialect, owner).join('\r\n'), dialect)}\r\n`;

export const k2 = (kind, properties, signature) => new UnrealNode(`K2Node_${kind}`, { ...properties }, signature);

const joined = (...lists) => lists.filter(Boolean).join(', ');

/** `Owner.Name pure (inputs) -> (outputs)`. Without an owner it is the Blueprint's own. */
export function memberIn(line) {
  const [, owner, name, pure, inputs = '', outputs = ''] =
    /^(?:([\w/.]+)\.)?([^.(]+?)( pure)?(?: \((.*?)\)(?: -> \((.*)\))?)?$/.exec(line);
  const reference = owner
    ? `(MemberParent=${classRef(owner)},MemberName=${quoted(name)})`
    : `(MemberName=${quoted(name)},bSelfContext=True)`;
  const pins = (before = '', after = '') =>
    `(${joined(!pure && 'execute: exec', before, inputs)}) -> (${joined(!pure && 'then: exec', outputs, after)})`;
  return { owner, name, inputs, outputs, reference, pins };
}

export function call(line, given?, kind = 'CallFunction') {
  const { owner, name, reference, pins } = memberIn(line);
  const isStatic = /Library$|Statics$|^BPL_/.test(owner ?? '');
  const self = isStatic
    ? `!self: ${owner} = ${pathOf(owner).replace('.', '.Default__')}`
    : `self: ${kind === 'Message' ? 'Object' : (owner ?? 'self')}`;
  const isOnSelf = owner && !isStatic && !given?.self && kind === 'CallFunction';
  const FunctionReference = isOnSelf ? memberIn(name).reference : reference;
  return k2(kind, { FunctionReference }, pins(kind === 'CallParentFunction' ? '' : self)).with(given);
}

export function event(line) {
  const { reference, inputs } = memberIn(line);
  return k2(
    'Event',
    { EventReference: reference, bOverrideFunction: 'True' },
    `() -> (${joined('OutputDelegate: delegate, then: exec', inputs)})`,
  );
}

export function customEvent(line) {
  const { name, inputs } = memberIn(line);
  return k2(
    'CustomEvent',
    { CustomFunctionName: quoted(name) },
    `() -> (${joined('then: exec, OutputDelegate: delegate', inputs)})`,
  );
}

/** `Owner.Name: type`. Without a `target` it is on self, whose class is `BP_Self` unless the owner says otherwise. */
function variable(line, target, scope?) {
  const [, owner = 'BP_Self', name, type] = /^(?:(\w+)\.)?(.+?): (.+)$/.exec(line);
  const id = isOwn(owner) ? `,MemberGuid=${guid(7)}` : '';
  const where = scope ? `MemberScope="${scope}",` : target ? `MemberParent=${classRef(owner)},` : '';
  const VariableReference = `(${where}MemberName=${quoted(name)}${id}${where ? '' : ',bSelfContext=True'})`;
  return {
    name,
    type,
    properties: { VariableReference },
    self: scope ? '' : `${target ? '' : '!'}self: ${owner}`,
    given: target && { self: target },
  };
}

export function get(line, target?, scope?) {
  const { name, type, properties, self, given } = variable(line, target, scope);
  return k2('VariableGet', properties, `(${self}) -> (${name}: ${type})`).with(given);
}

export function set(line, value, target?, scope?) {
  const { name, type, properties, self, given } = variable(line, target, scope);
  const signature = `(${joined('execute: exec', `${name}: ${type}`, self)}) -> (then: exec, Output_Get: ${type})`;
  return k2('VariableSet', properties, signature).with({ ...given, [name]: value });
}

export function macro(
  name,
  signature,
  given?,
  asset = '/Engine/EditorBlueprintResources/StandardMacros.StandardMacros',
) {
  return k2(
    'MacroInstance',
    { MacroGraphReference: `(MacroGraph=${ref('EdGraph', `${asset}:${name}`)})` },
    signature,
  ).with(given);
}

export const beginPlay = (...steps) => event('Actor.ReceiveBeginPlay').runs(...steps);

export const branch = (Condition) =>
  k2('IfThenElse', {}, '(execute: exec, Condition: bool = true) -> (then: exec, else: exec)').with({ Condition });

export const self = () => k2('Self', {}, '() -> (self: self)');

export const knot = (type, InputPin?) =>
  k2('Knot', {}, `(InputPin: ${type}) -> (OutputPin: ${type})`).with(InputPin && { InputPin });

export const math = (name, type, A, B, result = type) =>
  call(`KismetMathLibrary.${name} pure (A: ${type}, B: ${type}) -> (ReturnValue: ${result})`, { A, B });

const PRINT =
  'KismetSystemLibrary.PrintString (!WorldContextObject: Object, InString: string, bPrintToScreen: bool = true, bPrintToLog: bool = true, Duration: float = 2.000000)';

export const print = (InString) => call(PRINT, { InString });

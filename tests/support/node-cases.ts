// The forms in which tests/nodes/cases states what each library node does.
import { expect } from 'vitest';
import { types } from '../../src/graph/types/pin-type.js';
import { toCode } from '../../src/graph/types/type-table.js';
import { defineIntrinsic } from '../../src/runtime/definitions/node-definition.js';
import { rawNative } from '../../src/runtime/definitions/raw-native.js';
import { blueprint, Node, node, onBeginPlay } from './graphs.js';
import { compile, play } from './play.js';

/** A node that hands the test whatever is wired into it, in code form. */
function capturing(values) {
  const shapeFor = (type) => ({ execInputs: ['Exec'], execOutputs: ['Then'], inputs: [{ name: 'Value', type }] });
  return defineIntrinsic({
    name: 'Capture',
    typedBy: ['Value'],
    outline: shapeFor(types.wildcard),
    shape: (_node, _scope, wired) => shapeFor(wired('Value')),
    lower(emit) {
      const { type } = emit.inputs[0];
      emit.callNative(
        rawNative('Capture', [type], undefined, (value) => values.push(toCode(value, type))),
        emit.read(),
      );
      emit.proceed();
    },
  });
}

/** Numbers match to four decimals, at any depth. */
export function roughly(value) {
  if (typeof value === 'number') return expect.closeTo(value, 4);
  if (Array.isArray(value)) return value.map(roughly);
  const isRecord = value?.constructor === Object;
  return isRecord ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, roughly(inner)])) : value;
}

/**
 * Runs one node at BeginPlay, and checks outputs by name. Inputs are literals or wires, and outputs are in code form.
 * `options` may hold `of`, `warns`, and `after` (variables to check afterwards). Its other keys go to `play`.
 */
export function givesAll(type, inputs, outputs, { of, warns = false, after = {}, ...parts } = {}) {
  return {
    type,
    title: JSON.stringify(inputs, (_, value) => (value instanceof Node ? value.type : value)),
    async run() {
      const subject = node(type, inputs, of);
      const { execInputs } = (await compile(parts)).build.catalog.nodes.get(type).outline;
      const captures = Object.keys(outputs).map((name) => node('Capture', { Value: subject.pin(name) }));
      const values = [];
      const natives = [capturing(values), ...(parts.natives ?? [])];
      const level = await play(parts, { natives }, onBeginPlay(...(execInputs?.length ? [subject] : []), ...captures));
      expect(level.errors).toEqual([]);
      expect(level.warnings.length > 0, level.warnings[0]?.text).toBe(warns);
      const variables = Object.keys(after).map((name) => level.script.get(name));
      expect(values.length + variables.length).toBeGreaterThan(0);
      expect([values, variables]).toEqual(roughly([Object.values(outputs), Object.values(after)]));
    },
  };
}

/** As `givesAll`, for a node with one result. */
export const gives = (type, inputs, result, options?) => givesAll(type, inputs, { ReturnValue: result }, options);

/** For a node that needs more than one pulse to show what it does. `parts` go to `play`, and `check` gets the level. */
export function scenario(type, title, parts, check) {
  return {
    type,
    title,
    async run() {
      const documents = parts.map((part) => (part instanceof Node ? blueprint(part) : { ...part, natives: undefined }));
      expect(JSON.stringify(documents)).toContain(`"type":"${type}"`);
      await check(await play(...parts));
    },
  };
}

/** For a node that changes something. `steps` run first at BeginPlay, and `read` takes what to compare from the level. */
export function changes(type, inputs, read, expected, { steps = [], ...parts } = {}) {
  const title = JSON.stringify(inputs, (_, value) => (value instanceof Node ? value.type : value));
  return scenario(type, title, [parts, onBeginPlay(...steps.map((make) => make()), node(type, inputs))], (level) => {
    expect([...level.errors, ...level.warnings]).toEqual([]);
    expect([read(level)]).toEqual(roughly([expected]));
  });
}

/** For the four nodes that put two values of a struct in order. */
export const orders = (struct, less, greater) =>
  Object.entries({
    Less: [true, false],
    LessEqual: [true, true],
    Greater: [false, false],
    GreaterEqual: [false, true],
  }).flatMap(([name, [apart, alike]]) => [
    gives(name + struct, { A: less, B: greater }, apart),
    gives(name + struct, { A: less, B: less }, alike),
  ]);

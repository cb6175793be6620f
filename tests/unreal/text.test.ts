import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/graph/limits.js';
import { isUnrealText } from '../../src/graph/unreal/text/objects.js';
import { pathIn } from '../../src/graph/unreal/text/paths.js';
import { readSelection } from '../../src/graph/unreal/text/read-selection.js';
import { wordsIn } from '../../src/graph/unreal/text/syntax.js';
import { beginPlay, get, print, textOf } from '../support/unreal-text.js';

const HELLO = textOf(beginPlay(print('hello')));
const object = (className, ...lines) =>
  [`Begin Object Class=${className} Name="Thing_0"`, ...lines, 'End Object'].join('\n');

test.each([
  ["Class'/Script/Engine.Pawn'", 'Pawn', 'engine'],
  ['Class\'"/Script/Engine.Pawn"\'', 'Pawn', 'engine'],
  ['/Script/CoreUObject.Class\'"/Script/Engine.Pawn"\'', 'Pawn', 'engine'],
  ['"/Script/CoreUObject.Class\'/Script/Engine.Pawn\'"', 'Pawn', 'engine'],
  ["Class'Engine.Pawn'", 'Pawn', 'engine'],
  ["Class'Pawn'", 'Pawn', 'engine'],
  ["Class'/Script/MyGame.Pawn'", 'Pawn', 'code'],
  ["BlueprintGeneratedClass'/Game/Doors/BP_Door.BP_Door_C'", 'BP_Door', 'asset'],
  ["BlueprintGeneratedClass'/Game/Doors/BP_Door.SKEL_BP_Door_C'", 'BP_Door', 'asset'],
  ["BlueprintGeneratedClass'/Engine/Transient.REINST_BP_Door_C_12'", 'BP_Door', 'asset'],
  ["StaticMeshActor'/Game/Yard.Yard:PersistentLevel.Wall_C_2'", 'Wall_C_2', 'asset'],
])('the path %s leads to %s', (text, name, origin) => {
  expect(pathIn(text)).toMatchObject({ name, origin });
});

test.each([
  ['NSLOCTEXT("[A1]", "B2", "Hello, \\"you\\"")', 'Hello, "you"'],
  ['INVTEXT("a (b")', 'a (b'],
  [
    'LOCGEN_FORMAT_NAMED(NSLOCTEXT("", "", "{A} {B}"), "A", INVTEXT("Hit"), "B", NSLOCTEXT("", "", "Time"))',
    'Hit Time',
  ],
  ['LOCGEN_FORMAT_ORDERED(INVTEXT("{0}{0}"), INVTEXT("x"))', 'x{0}'],
  ['"two\\r\\nlines"', 'two\nlines'],
])('the localised text %s says %j', (text, words) => {
  expect(wordsIn(text)).toBe(words);
});

test('a byte order mark, quoted keys and words around the text make no difference', () => {
  const odd = `\ufeffHere is my graph:\n${HELLO.replace(/NodePosX=/g, '"NodePosX"=')}\nThanks!`;
  expect(readSelection(odd).nodes.map(({ kind, x }) => [kind, x])).toEqual([
    ['K2Node_Event', 0],
    ['K2Node_CallFunction', 336],
  ]);
  expect([odd, '{ "copied": "Begin Object" }', 'milk'].map(isUnrealText)).toEqual([true, false, false]);
});

test('the Blueprint that text is from is told by its path, or else by its variables', () => {
  const owners = [textOf(beginPlay(), '5.4', 'BP_Lamp'), textOf(get('BP_Lamp.On: bool')), HELLO].map(
    (text) => readSelection(text).owner?.name,
  );
  expect(owners).toEqual(['BP_Lamp', 'BP_Lamp', undefined]);
});

describe('text is refused', () => {
  test('wherever it is cut short within a node', () => {
    const second = HELLO.lastIndexOf('Begin Object');
    for (let length = second + 'Begin Object'.length; length < HELLO.trimEnd().length; length += 7)
      expect(() => readSelection(HELLO.slice(0, length))).toThrow('This Unreal text is cut short');
    expect(() => readSelection(HELLO.slice(40))).toThrow(/cut short: line \d+ ends a node that never began/);
    expect(() => readSelection(HELLO.replace('End Object', ''))).toThrow('cut short: K2Node_Event_0 has no end');
  });

  test.each([
    [object('/Script/UnrealEd.MaterialGraphNode'), 'holds a material.'],
    [`${object('/Script/AnimGraph.AnimGraphNode_Root')}\n${HELLO}`, 'holds an animation graph.'],
    [object('/Script/BehaviorTreeEditor.BehaviorTreeGraphNode_Task'), 'holds a behavior tree.'],
    [object('/Script/NiagaraEditor.NiagaraNodeOp'), 'holds a Niagara graph.'],
    [object('/Script/UMG.Button'), 'holds widgets from the designer.'],
    [object('/Script/Dialogue.DialogueNode'), 'holds some other kind of graph.'],
    ['Begin Map\n   Begin Level\n   End Level\nEnd Map', 'holds actors from a level.'],
    ['', 'This is not Unreal clipboard text'],
  ])('that is not a graph of a Blueprint: %#', (text, message) => {
    expect(() => readSelection(text)).toThrow(message);
  });

  test('past each limit', () => {
    const deep = LIMITS.nesting + 1;
    expect(() => readSelection(HELLO.padEnd(LIMITS.documentBytes + 1))).toThrow('limit of 32 MB');
    expect(() => readSelection('Begin Object\n'.repeat(deep))).toThrow('limit of 64 levels');
    expect(() => readSelection(object('K2Node_Knot', `CustomProperties Pin ${'('.repeat(deep)}`))).toThrow(
      'limit of 64 levels',
    );
    expect(() => readSelection(`${object('K2Node_Knot')}\n`.repeat(LIMITS.nodes + 1))).toThrow('limit of 50,000 nodes');
    expect(() => readSelection(object('K2Node_Knot', 'CustomProperties Pin ()\n'.repeat(LIMITS.pins + 1)))).toThrow(
      'limit of 10,000 pins',
    );
  });
});

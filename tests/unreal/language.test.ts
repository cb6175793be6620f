import { describe, expect, test } from 'vitest';
import { importing, textInAnyAge } from '../support/importing.js';
import {
  beginPlay,
  branch,
  call,
  customEvent,
  get,
  k2,
  knot,
  macro,
  math,
  memberIn,
  pathOf,
  print,
  self,
  set,
  typeFields,
  typeRef,
} from '../support/unreal-text.js';

const GUID = '0123456789ABCDEF0123456789ABCDEF';
const intText = (InInt) =>
  call('KismetStringLibrary.Conv_IntToString pure (InInt: int) -> (ReturnValue: string)', { InInt });
const literalInt = (Value) =>
  call('KismetSystemLibrary.MakeLiteralInt pure (Value: int) -> (ReturnValue: int)', { Value });
const sequence = (count) =>
  k2('ExecutionSequence', {}, `(execute: exec) -> (${Array.from({ length: count }, (_, at) => `then_${at}: exec`)})`);

describe('text from Unreal', () => {
  /** What the graph prints as it starts. All its nodes have to be supported. */
  async function printedBy(...roots) {
    const imported = await importing(textInAnyAge(roots));
    expect([imported.unsupported, imported.notes]).toEqual([[], []]);
    const level = await imported.play();
    expect(level.warnings).toEqual([]);
    return level.printed;
  }

  test('keeps its literals, and passes over one that a wire has replaced', async () => {
    const stale = print('stale').with({ InString: intText(literalInt(7)) });
    expect(await printedBy(beginPlay(print('Say "hi", (or not)\\'), print(''), stale))).toEqual([
      'Say "hi", (or not)\\',
      '',
      '7',
    ]);
  });

  test('runs the standard macros and flow nodes', async () => {
    const flip = macro('FlipFlop', '(: exec) -> (A: exec, B: exec, IsA: bool)').on('A', print('a')).on('B', print('b'));
    const once = macro('DoOnce', '(execute: exec, Reset: exec, Start Closed: bool) -> (Completed: exec)').runs(
      print('once'),
    );
    const twice = macro('Do N', '(Enter: exec, n: int = 2, Reset: exec) -> (Exit: exec, Counter: int)');
    twice.runs(print(intText(twice)));
    const loop = macro(
      'ForLoop',
      '(execute: exec, FirstIndex: int, LastIndex: int = 2) -> (LoopBody: exec, Index: int, Completed: exec)',
    );
    loop.on('LoopBody', sequence(3).on('then_0', flip).on('then_1', once).on('then_2', twice));
    loop.on('Completed', branch(false).on('else', print('done')));
    expect(await printedBy(beginPlay(loop))).toEqual(['a', 'once', '1', 'b', '2', 'a', 'done']);
  });

  test('does arithmetic in the types that Unreal does', async () => {
    const sum = call(
      'KismetMathLibrary.Add_IntInt pure (A: int = 1, B: int = 2, C: int = 4) -> (ReturnValue: int)',
      {},
      'CommutativeAssociativeBinaryOperator',
    );
    const mixed = call(
      'KismetMathLibrary.Divide_DoubleDouble pure (A: int, B: float = 2.0) -> (ReturnValue: float)',
      { A: sum },
      'PromotableOperator',
    );
    const scaled = call(
      'KismetMathLibrary.Multiply_VectorFloat pure (A: FVector, B: float = 2) -> (ReturnValue: FVector)',
      { A: '1, 2, 3' },
    );
    const moved = call('KismetMathLibrary.Add_VectorFloat pure (A: FVector, B: float) -> (ReturnValue: FVector)', {
      A: scaled,
      B: mixed,
    });
    expect(await printedBy(beginPlay(print(math('Divide_IntInt', 'int', sum, 2)), print(mixed), print(moved)))).toEqual(
      ['3', '3.5', 'X=5.500 Y=7.500 Z=9.500'],
    );
  });

  test('keeps reroutes, which chain, merge and lead nowhere', async () => {
    const merge = knot('exec').runs(
      knot('exec'),
      print(knot('string', knot('string', intText(3)))),
      print('own').with({ InString: knot('string') }),
    );
    expect(
      await printedBy(beginPlay(sequence(3).on('then_0', merge).on('then_1', merge).on('then_2', knot('exec')))),
    ).toEqual(['3', 'own', '3', 'own']);
  });

  test('reads rotators as pitch, yaw and roll, and keeps split pins', async () => {
    const turn = call('Actor.K2_SetActorTransform (NewTransform: FTransform) -> (ReturnValue: bool)')
      .split('NewTransform', 'Location: FVector, Rotation: FRotator, Scale: FVector')
      .split('NewTransform_Location', 'X: float = 5, Y: float, Z: float')
      .with({
        NewTransform_Rotation: '10.0,20.0,30.0',
        NewTransform_Scale: '(X=1,Y=1,Z=1)',
        NewTransform_Location_Z: literalInt(9),
      });
    const rotation = call('Actor.K2_GetActorRotation pure () -> (ReturnValue: FRotator)').split(
      'ReturnValue',
      'Roll: float, Pitch: float, Yaw: float',
    );
    const rounded = (pin) =>
      print(
        call('KismetMathLibrary.Round pure (A: float) -> (ReturnValue: int)', {
          A: rotation.out(`ReturnValue_${pin}`),
        }),
      );
    const where = call('Actor.K2_GetActorLocation pure () -> (ReturnValue: FVector)');
    expect(await printedBy(beginPlay(turn, ...['Pitch', 'Yaw', 'Roll'].map(rounded), print(where)))).toEqual([
      '10',
      '20',
      '30',
      'X=5.000 Y=0.000 Z=9.000',
    ]);
  });

  test('declares a struct and an enum from the pins that show them', async () => {
    const fields = `Weight_2_${GUID}: int, Kind_5_${GUID}: E_Kind`;
    const made = k2('MakeStruct', { StructType: typeRef('S_Item') }, `(${fields}) -> (S_Item: S_Item)`).with({
      [`Weight_2_${GUID}`]: 4,
      [`Kind_5_${GUID}`]: 'NewEnumerator3',
    });
    const parts = k2('BreakStruct', { StructType: typeRef('S_Item') }, `(S_Item: S_Item) -> (${fields})`).with({
      S_Item: get('Item: S_Item'),
    });
    const change = k2(
      'SetFieldsInStruct',
      { StructType: typeRef('S_Item') },
      `(execute: exec, StructRef: S_Item&, Weight_2_${GUID}: int = 0) -> (then: exec, StructOut: S_Item)`,
    );
    const choose = k2(
      'SwitchEnum',
      { Enum: typeRef('E_Kind') },
      '(execute: exec, Selection: E_Kind) -> (NewEnumerator0 as Sword: exec, NewEnumerator3 as Gold Key: exec)',
    );
    const select = k2(
      'Select',
      {},
      '(NewEnumerator0 as Sword: string = sharp, NewEnumerator3 as Gold Key: string = shiny, Index: E_Kind) -> (ReturnValue: string)',
    );
    const isKey = call('KismetMathLibrary.EqualEqual_ByteByte pure (A: byte, B: byte = 1) -> (ReturnValue: bool)', {
      A: parts,
    });
    const weight = () => print(parts.out(`Weight_2_${GUID}`));
    choose
      .with({ Selection: parts })
      .on('NewEnumerator3', print(parts), print(select.with({ Index: parts })), print(isKey));
    expect(
      await printedBy(
        beginPlay(
          set('Item: S_Item', made),
          weight(),
          change.with({ StructRef: get('Item: S_Item') }),
          weight(),
          choose,
        ),
      ),
    ).toEqual(['4', '0', 'Gold Key', 'shiny', 'true']);
  });

  test('leaves a switch by a case that has no wire, and not by Default', async () => {
    const onInt = (Selection) =>
      k2('SwitchInteger', { StartIndex: 3 }, '(execute: exec, Selection: int) -> (Default: exec, 3: exec, 4: exec)')
        .with({ Selection })
        .on('3', print('three'))
        .on('Default', print('other'));
    const onText = (Selection) =>
      k2('SwitchString', {}, '(execute: exec, Selection: string) -> (Default: exec, v1.0: exec, idle: exec)')
        .with({ Selection })
        .on('v1.0', print('first'))
        .on('Default', print('unknown'));
    const all = [onInt(3), onInt(4), onInt(0), onText('v1.0'), onText('idle'), onText('x')];
    const begin = beginPlay(all.reduce((each, step, at) => each.on(`then_${at}`, step), sequence(6)));
    expect(await printedBy(begin)).toEqual(['three', 'other', 'first', 'unknown']);
  });

  test('fills and reads containers', async () => {
    const made = k2('MakeArray', {}, '([0]: int = 5, [1]: int, [2]: int = 7) -> (Array: int[])');
    const add = call(
      'KismetArrayLibrary.Array_Add (TargetArray: int[], NewItem: int = 9) -> (ReturnValue: int)',
      { TargetArray: get('List: int[]') },
      'CallArrayFunction',
    );
    const each = macro(
      'ForEachLoop',
      '(Exec: exec, Array: int[]) -> (LoopBody: exec, Array Element: int, Array Index: int, Completed: exec)',
      { Array: get('List: int[]') },
    );
    const scores = k2('MakeMap', {}, '(Key 0: name = a, Value 0: int = 3) -> (Map: map<name,int>)');
    const found = call(
      'BlueprintMapLibrary.Map_Find pure (TargetMap: map<name,int>, Key: name = a) -> (Value: int, ReturnValue: bool)',
      { TargetMap: scores },
    );
    const item = k2('GetArrayItem', {}, '(Array: int[], Dimension 1: int = 2) -> (Output: int)').with({
      Array: get('List: int[]'),
    });
    const format = k2(
      'FormatText',
      {},
      '(Format: text = {Who} has {Count}, Who: text = Ann, Count: int) -> (Result: text)',
    ).with({ Count: item });
    each.on('LoopBody', print(each.out('Array Element'))).on('Completed', print(found.out('Value')), print(format));
    expect(await printedBy(beginPlay(set('List: int[]', made), add, each))).toEqual([
      '5',
      '0',
      '7',
      '9',
      '3',
      'Ann has 7',
    ]);
  });

  test('makes an array of as many items as it has pins', async () => {
    const lengthOf = (count) => {
      const pins = Array.from({ length: count }, (_, at) => `[${at}]: int = ${at}`);
      const TargetArray = k2('MakeArray', {}, `(${pins}) -> (Array: int[])`);
      return print(
        call('KismetArrayLibrary.Array_Length pure (TargetArray: int[]) -> (ReturnValue: int)', { TargetArray }),
      );
    };
    expect(await printedBy(beginPlay(...[0, 1, 2, 3].map(lengthOf)))).toEqual(['0', '1', '2', '3']);
  });

  test('makes a function of an entry, with its locals, and calls it', async () => {
    const properties = {
      FunctionReference: '(MemberName="Share")',
      'LocalVariables(0)': `(VarName="Total",VarType=(${typeFields('int')}),DefaultValue="90")`,
    };
    const result = k2(
      'FunctionResult',
      { FunctionReference: properties.FunctionReference },
      '(execute: exec, Each: int)',
    );
    const entry = k2('FunctionEntry', properties, '() -> (then: exec, People: int)').runs(result);
    result.with({ Each: math('Divide_IntInt', 'int', get('Total: int', undefined, 'Share'), entry) });
    const share = call('Share (People: int = 4) -> (Each: int)');
    expect(await printedBy(entry, beginPlay(share, print(share)))).toEqual(['22']);
  });

  test('calls custom events, and binds them to a dispatcher', async () => {
    const DelegateReference = memberIn('OnScored').reference;
    const heard = customEvent('Heard (Points: int)');
    const bind = k2(
      'AddDelegate',
      { DelegateReference },
      '(execute: exec, self: self, Delegate: delegate) -> (then: exec)',
    ).with({ Delegate: heard.out('OutputDelegate') });
    const tell = (Points) =>
      k2('CallDelegate', { DelegateReference }, '(execute: exec, self: self, Points: int) -> (then: exec)').with({
        Points,
      });
    const clear = k2('ClearDelegate', { DelegateReference }, '(execute: exec, self: self) -> (then: exec)');
    heard.runs(print(heard));
    expect(await printedBy(beginPlay(call('Heard (Points: int = 1)'), bind, tell(2), clear, tell(3)))).toEqual([
      '1',
      '2',
    ]);
  });

  test('turns a collapsed graph into a macro, and opens one that holds an event', async () => {
    const collapsed = (name, fill) => {
      const entry = k2('Tunnel', { bCanHaveOutputs: 'True' }, '() -> (In: exec, Word: string)');
      const exit = k2('Tunnel', { bCanHaveInputs: 'True' }, '(Out: exec, Echo: string)').with({ Echo: entry });
      entry.runs(print(entry), exit);
      return Object.assign(k2('Composite', {}, '(In: exec, Word: string) -> (Out: exec, Echo: string)'), {
        inner: { name, roots: [entry, ...fill] },
      });
    };
    const plain = collapsed('Plain', []).with({ Word: 'one' });
    const withEvent = collapsed('With Event', [customEvent('Inner').runs(print('inner'))]).with({ Word: plain });
    const begin = beginPlay(plain, withEvent, print(withEvent), call('Inner'));
    expect(await printedBy(begin)).toEqual(['one', 'one', 'one', 'inner']);
    expect(Object.keys((await importing(textInAnyAge(begin))).blueprint().graphs)).toEqual(['EventGraph', 'Plain']);
  });

  test('casts, and tests a variable as it reads it', async () => {
    const cast = (to, signature) => k2('DynamicCast', { TargetType: typeRef(to) }, signature).with({ Object: self() });
    const checked = k2(
      'VariableGet',
      get('Friend: Actor').properties,
      '(execute: exec, !self: BP_Self) -> (then: exec, else: exec, Friend: Actor)',
    );
    const isPawn = cast('Pawn', '(Object: Object) -> (AsPawn: Pawn, bSuccess: bool)');
    checked.on('then', print('valid')).on('else', print('none'), set('Friend: Actor', self()), checked);
    const toKey = cast(
      'BP_Key',
      '(execute: exec, Object: Object) -> (then: exec, CastFailed: exec, AsBP Key: BP_Key)',
    ).on('CastFailed', print(isPawn), checked);
    expect(await printedBy(beginPlay(toKey))).toEqual(['false', 'none', 'valid']);
  });

  test("reads a class's defaults, and not an instance's values", async () => {
    const defaults = k2(
      'GetClassDefaults',
      {},
      `(Class: class<Object> = ${pathOf('BP_Self')}) -> (Price: int, Other: int)`,
    );
    const begin = beginPlay(set('Price: int', 5), print(intText(defaults.out('Price'))));
    expect(await printedBy(begin)).toEqual(['0']);
  });

  test('works out once what Unreal gives from a node with exec pins', async () => {
    const name = call('KismetMathLibrary.Add_IntInt (A: int, B: int = 1) -> (ReturnValue: int)', {
      A: get('Count: int'),
    });
    expect(await printedBy(beginPlay(name, set('Count: int', 10), print(name)))).toEqual(['1']);
  });

  test("passes execution through a user's macro, which is assumed", async () => {
    const own = macro(
      'Tidy Up',
      '(Go: exec, Amount: int = 2) -> (Done: exec, Left: int)',
      {},
      '/Game/Things/BPL_Macros.BPL_Macros',
    );
    expect(await printedBy(beginPlay(own, print(own)))).toEqual(['0']);
  });
});

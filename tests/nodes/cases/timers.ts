import { expect } from 'vitest';
import { customEvent, delay, get, node, onBeginPlay, print, set } from '../../support/graphs.js';
import { gives, scenario } from '../../support/node-cases.js';

const ring = () => customEvent('Ring').next(print('ring'));
const named = { FunctionName: 'Ring' };
const rings = (type, title, parts, lines) =>
  scenario(type, title, parts, (level) => {
    expect(level.timelineAfter({ seconds: 2 })).toEqual(lines);
    expect([level.errors, level.warnings]).toEqual([[], []]);
  });

function byEvent(type, pins, lines) {
  const event = ring();
  return rings(type, 'runs it', [onBeginPlay(node(type, { Event: event.pin('Event'), ...pins }))], lines);
}

/** A timer of a second is set at the start. `steps` gets a maker of nodes that are about it. */
const eachWay = (stem, title, steps, lines) =>
  ['Handle', 'FunctionName', 'Event'].map((way) => {
    const timer = node('SetTimerByFunctionName', { ...named, Time: 1 });
    const event = ring();
    const pins = { Handle: { Handle: timer }, FunctionName: named, Event: { Event: event.pin('Event') } };
    const on = (each) => node(`${each}By${way}`, pins[way]);
    return rings(`${stem}By${way}`, title, [event, onBeginPlay(timer, ...steps(on))], lines);
  });

/** Asks after a quarter of a second, again after as long a pause, and once the timer is cleared. */
const answers = (stem, [running, paused, cleared]) =>
  eachWay(
    stem,
    'running, paused and cleared',
    (on) => [
      delay(0.25),
      print(on(stem)),
      on('PauseTimer'),
      delay(0.25),
      print(on(stem)),
      on('ClearTimer'),
      print(on(stem)),
    ],
    [`1: ${running}`, `2: ${paused}`, `2: ${cleared}`],
  );

const [kept, forgotten] = [1, 1].map((Time) => node('SetTimerByFunctionName', { ...named, Time }));
const isValid = () => print(node('IsValidTimerHandle', { Handle: get('Kept') }));

export default [
  byEvent('SetTimerByEvent', { Time: 0.5 }, ['2: ring']),
  byEvent('SetTimerByEvent', { Time: 1, Looping: true }, ['4: ring', '8: ring']),
  byEvent('SetTimerForNextTickByEvent', {}, ['1: ring']),
  gives('SetTimerByEvent', { Time: 1 }, 0, { warns: true }),
  rings(
    'SetTimerByFunctionName',
    'ignores letter case',
    [ring(), onBeginPlay(node('SetTimerByFunctionName', { FunctionName: 'rING', Time: 0.75 }))],
    ['3: ring'],
  ),
  rings(
    'SetTimerForNextTickByFunctionName',
    'lets the frame go by',
    [ring(), onBeginPlay(delay(0.25), node('SetTimerForNextTickByFunctionName', named))],
    ['2: ring'],
  ),
  ...eachWay('ClearTimer', 'stops it', (on) => [on('ClearTimer'), on('UnpauseTimer')], []),
  ...eachWay('PauseTimer', 'holds it', (on) => [on('PauseTimer')], []),
  ...eachWay(
    'UnpauseTimer',
    'goes on with what was left',
    (on) => [delay(0.25), on('PauseTimer'), delay(0.5), on('UnpauseTimer')],
    ['6: ring'],
  ),
  ...answers('IsTimerActive', [true, false, false]),
  ...answers('IsTimerPaused', [false, true, false]),
  ...answers('DoesTimerExist', [true, true, false]),
  ...answers('GetTimerElapsedTime', ['0.25', '0.25', '-1.0']),
  ...answers('GetTimerRemainingTime', ['0.75', '0.75', '-1.0']),
  gives('IsValidTimerHandle', {}, false),
  rings(
    'ClearAndInvalidateTimerByHandle',
    'empties the variable',
    [
      { variables: { Kept: 'timer' } },
      ring(),
      onBeginPlay(
        kept,
        set('Kept', kept),
        isValid(),
        node('ClearAndInvalidateTimerByHandle', { Handle: get('Kept') }),
        isValid(),
      ),
    ],
    ['0: true', '0: false'],
  ),
  rings(
    'InvalidateTimerHandle',
    'empties the variable and lets the timer ring',
    [
      { variables: { Kept: 'timer' } },
      ring(),
      onBeginPlay(forgotten, set('Kept', forgotten), node('InvalidateTimerHandle', { Handle: get('Kept') }), isValid()),
    ],
    ['0: false', '4: ring'],
  ),
  byEvent('SetTimerByEvent', { Time: 0.5, Looping: true, InitialStartDelay: 1 }, ['6: ring', '8: ring']),
  byEvent('SetTimerByEvent', { Time: 1, Looping: true, InitialStartDelay: -0.75 }, ['1: ring', '5: ring']),
  byEvent('SetTimerByEvent', { Time: 1, InitialStartDelay: -5 }, ['4: ring']),
  byEvent(
    'SetTimerByEvent',
    { Time: 1e-9, Looping: true, MaxOncePerFrame: true },
    [1, 2, 3, 4, 5, 6, 7, 8].map((frame) => `${frame}: ring`),
  ),
  scenario(
    'GetTimerRemainingTimeByHandle',
    'shows the variance of the first wait',
    [
      ring(),
      onBeginPlay(
        ...[1, 2].flatMap(() => {
          const timer = node('SetTimerByFunctionName', { ...named, Time: 10, InitialStartDelayVariance: 1 });
          return [timer, print(node('GetTimerRemainingTimeByHandle', { Handle: timer }))];
        }),
      ),
    ],
    ({ printed }) => {
      expect(new Set(printed).size).toBe(2);
      for (const seconds of printed) expect(Math.abs(seconds - 10)).toBeLessThanOrEqual(1);
    },
  ),
];

import { expect, test } from 'vitest';
import { node, onBeginPlay, onTick } from '../support/graphs.js';
import { play } from '../support/play.js';

const say = (InString, values = {}) => node('PrintString', { InString, ...values });

function shownAfter(level, frames) {
  const { screen } = level.world.services.log;
  for (let frame = 0; frame < frames; frame++) {
    screen.age(0.25);
    level.game.tick(0.25);
  }
  return screen.all.filter(({ remaining }) => remaining >= 0).map(({ text }) => text);
}

test('a line goes to the screen, the log or both, and shows for its Duration', async () => {
  const level = await play(
    onBeginPlay(
      say('both'),
      say('screen', { PrintToLog: false, Duration: 0, TextColor: [1, 0, 0, 1] }),
      say('log', { PrintToScreen: false }),
    ),
  );
  expect(level.printed).toEqual(['both', 'log']);
  expect(level.world.services.log.screen.all.map(({ color }) => color.r)).toEqual([0, 1, 0]);
  expect([0, 1, 7, 1].map((frames) => shownAfter(level, frames))).toEqual([['both', 'screen'], ['both'], ['both'], []]);
});

test('a line with a Key takes the row of the last one with that key', async () => {
  const level = await play(
    onBeginPlay(say('none', { Key: 'Speed' }), say('other')),
    onTick(say('fast', { Key: 'speed' })),
  );
  expect(shownAfter(level, 3)).toEqual(['fast', 'other']);
});

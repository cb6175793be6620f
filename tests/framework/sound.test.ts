import { expect, test } from 'vitest';
import { Mixer } from '../../src/framework/sound/mixer.js';
import { blueprint, fn, node, onBeginPlay } from '../support/graphs.js';
import { wav } from '../support/media.js';
import { play } from '../support/play.js';
import { at, pyr, xyz } from '../support/players.js';

const files = { 'Ping.wav': wav(1), 'Song.ogg': 'any' };

/** A level whose sounds come out of a loudspeaker that lists its voices. Every file is one second long. */
async function listening(...parts) {
  const level = await play({ files }, ...parts);
  await level.game.loadMedia('Ping.wav', 'Song.ogg');
  const voices = new Set();
  const speaker = {
    isReady: true,
    lengthOf: () => (speaker.isReady ? 1 : undefined),
    start(sound, from, mix) {
      const voice = { sound, from, ...mix };
      voices.add(voice);
      return { adjust: (next) => Object.assign(voice, next), stop: () => voices.delete(voice) };
    },
  };
  const mixer = new Mixer(speaker);
  const ear = { location: xyz(0, 0, 0), rotation: pyr(0, 0, 0) };
  const heard = (frames = 1) => {
    for (let frame = 0; frame < frames; frame++) {
      level.game.tick(0.25);
      mixer.update(level.game.world, ear, 0.25);
    }
    return [...voices];
  };
  return Object.assign(level, { heard, ear, mixer, speaker, voices });
}

test('a sound from BeginPlay is heard from its start, and its voice goes at its end', async () => {
  const { heard } = await listening(onBeginPlay(node('PlaySound2D', { Sound: 'Ping.wav', PitchMultiplier: 2 })));
  expect(heard()).toEqual([{ sound: 'Ping.wav', from: 0, gain: 1, pan: 0, pitch: 2, isLooping: false }]);
  expect([heard().length, heard().length]).toEqual([1, 0]);
});

test('a muted mixer has no voices, and its sounds go on from where they have come to', async () => {
  const { heard, mixer } = await listening(onBeginPlay(node('PlaySound2D', { Sound: 'Ping.wav' })));
  expect(heard()).toHaveLength(1);
  mixer.isMuted = true;
  expect(heard()).toEqual([]);
  mixer.isMuted = false;
  expect(heard()).toMatchObject([{ from: 0.5 }]);
});

test('a sound waits for its file to be decoded, and loses nothing', async () => {
  const { heard, speaker, world } = await listening();
  speaker.isReady = false;
  world.playSound('Ping.wav');
  expect(heard(8)).toEqual([]);
  speaker.isReady = true;
  expect(heard()).toMatchObject([{ from: 0 }]);
});

test('a sound fades with distance, and comes from its side of the listener', async () => {
  const { heard, ear, world } = await listening();
  const audio = world.spawnSound('Ping.wav', { location: [0, 2200, 0], looping: true });
  expect(heard()).toMatchObject([{ gain: 0.5, pan: 1, isLooping: true }]);
  ear.rotation = pyr(0, 180, 0);
  world.services.sounds.masterVolume = 0.5;
  expect(heard()).toMatchObject([{ gain: 0.25, pan: -1 }]);
  audio.worldLocation = xyz(4000, 0, 0);
  expect(heard()).toEqual([]);
  ear.location = xyz(3700, 0, 0);
  expect(heard()).toMatchObject([{ gain: 0.5, pan: expect.closeTo(0) }]);
});

test('a pause holds all but UI sounds, and they go on from where they were', async () => {
  const { heard, world } = await listening();
  world.spawnSound('Ping.wav', { volume: 0.5 });
  world.playSound('Ping.wav');
  heard(2);
  world.isPaused = true;
  world.playSound('Song.ogg', { playsWhenPaused: true });
  expect(heard()).toMatchObject([{ sound: 'Song.ogg' }]);
  expect(heard(8)).toEqual([]);
  world.isPaused = false;
  expect(heard().map(({ from }) => from)).toEqual([0.5, 0.75]);
});

test('a voice goes with its component, and starts over with it', async () => {
  const values = { Sound: 'Ping.wav', Looping: true };
  const { heard, world, game } = await listening({
    actors: { Hum: { class: 'AmbientSound', components: { AudioComponent: { values } } } },
  });
  const [first] = heard();
  expect(heard()[0]).toBe(first);
  world.findActor('Hum').audioComponent.play();
  expect(heard()).toHaveLength(1);
  expect(heard()[0]).not.toBe(first);
  world.findActor('Hum').destroy();
  expect([heard(), game.sounds.playing.size]).toEqual([[], 0]);
});

test('an attached sound follows its parent, outlives it unless told otherwise, and leaves no component', async () => {
  const { heard, world } = await listening({ actors: { Car: at('Actor', [0, 0, 0]) } });
  const car = world.findActor('Car');
  const lasting = world.spawnSound('Ping.wav', { attachTo: car.rootComponent });
  world.spawnSound('Ping.wav', { attachTo: car.rootComponent, stopsWithParent: true });
  car.location = xyz(0, -300, 0);
  expect(heard().map(({ pan }) => pan)).toEqual([-1, -1]);
  car.destroy();
  expect(heard().map(({ pan }) => pan)).toEqual([-1]);
  expect([heard(4), lasting.isValid, world.persistentLevel.worldSettings.components]).toEqual([[], false, []]);
});

test('of a great many sounds the loudest are heard, and few are remembered', async () => {
  const { heard, world, game } = await listening();
  for (let count = 1; count <= 1000; count++) world.playSound('Ping.wav', { volume: count / 1000 });
  const gains = heard().map(({ gain }) => gain);
  expect([gains.length, Math.min(...gains), game.sounds.played.length]).toEqual([64, 0.937, 256]);
});

test('code is told of a wrong name or option, and a Construction Script plays nothing', async () => {
  const ConstructionScript = fn({}, () => node('SpawnSound2D', { Sound: 'Ping.wav' }));
  const { world, warnings, game } = await listening({
    blueprints: { Loud: blueprint({ graphs: { ConstructionScript } }) },
    actors: { A: { class: 'Loud' } },
  });
  expect([warnings.map(({ text }) => text), game.sounds.played]).toEqual([[expect.stringContaining('BeginPlay')], []]);
  expect(() => world.playSound('Ping')).toThrow(/no sound "Ping"/);
  expect(() => world.playSound('Ping.wav', { volum: 1 })).toThrow(/"volume"/);
});

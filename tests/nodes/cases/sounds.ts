import { get, placed } from '../../support/graphs.js';
import { wav } from '../../support/media.js';
import { changes, gives } from '../../support/node-cases.js';
import { at, xyz } from '../../support/players.js';

const Car = { components: { Body: { class: 'SceneComponent' } } };
const level = { files: { 'Ping.wav': wav(1) }, blueprints: { Car }, actors: { A: at('Car', [100, 0, 0]) } };
const tuning = { Sound: 'Ping.wav', VolumeMultiplier: 0.5, PitchMultiplier: 2, StartTime: 0.25 };
const played = { sound: 'Ping.wav', frame: 0, volume: 0.5, pitch: 2, startTime: 0.25 };
const plays = (type, inputs, location) =>
  changes(type, { ...tuning, ...inputs }, ({ game }) => game.sounds.played, [{ ...played, location }], level);

export default [
  plays('PlaySound2D', {}, null),
  plays('PlaySoundAtLocation', { Location: [1, 2, 3] }, xyz(1, 2, 3)),
  plays('SpawnSound2D', {}, null),
  plays('SpawnSoundAtLocation', { Location: [1, 2, 3] }, xyz(1, 2, 3)),
  plays('SpawnSoundAttached', { AttachToComponent: get('Car.Body', placed('A')), Location: [1, 2, 3] }, xyz(101, 2, 3)),
  gives('SpawnSound2D', {}, null, { warns: true }),
  gives('SpawnSoundAttached', { Sound: 'Ping.wav' }, null, { ...level, warns: true }),
  changes('SetMasterVolume', { Volume: 0.25 }, ({ game }) => game.sounds.masterVolume, 0.25),
  gives('GetMasterVolume', {}, 1),
];

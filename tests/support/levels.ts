import { append, blueprint, event, increment, node, onBeginPlay, print, self } from './graphs.js';

const name = () => node('GetDisplayName', { Object: self() });

/** Graphs that print `begin <name>` and `end <name> <reason>`. */
export function telling(who = name) {
  const end = event('EndPlay');
  return [
    onBeginPlay(print(append('begin ', who()))),
    end.next(print(append('end ', who(), ' ', end.pin('EndPlayReason')))),
  ];
}

export const BP_Teller = blueprint(
  { variables: { Ticks: 'int' }, components: { Body: { class: 'StaticMeshComponent', values: { Mesh: 'Cube' } } } },
  ...telling(),
  event('Tick').next(increment('Ticks')),
);

export const teller = (location = [0, 0, 0]) => ({ class: 'BP_Teller', transform: { location } });

/** A level with one teller, and a blueprint that tells of itself. */
export const room = (label, more = {}, ...graphs) => ({
  actors: { [`${label}Thing`]: teller() },
  blueprint: blueprint(...telling(() => label), ...graphs),
  ...more,
});

export const loading = (LevelName, MakeVisibleAfterLoad = true) =>
  node('LoadStreamLevel', { LevelName, MakeVisibleAfterLoad });

/** All that has been logged since this was last called. */
export const heard = ({ log }) => log.splice(0).map(({ text }) => text);

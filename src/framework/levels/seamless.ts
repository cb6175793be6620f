// Travel within one world, which some actors live through.
import { ListValue } from '../../graph/types/values.js';
import { Actor } from '../actors/actor.js';
import type { Rules } from '../players/players.js';
import { beginLevels } from '../world/level-loading.js';
import type { World } from '../world/world.js';
import type { Opening } from './opening.js';
import { loadOpening, replacePersistentLevel } from './persistent-level.js';

/** The players, and the spawned actors that the GameMode lists. A placed one is a part of its level, and ends with that. */
export function carriedBy(world: World): Actor[] {
  const { gameMode, gameState, players, lifecycle, services } = world;
  const [answer] = (gameMode && lifecycle.raise(gameMode, 'GetSeamlessTravelActorList')) ?? [];
  const fromCode =
    gameMode && lifecycle.guard(gameMode, 'getSeamlessTravelActorList', () => gameMode.getSeamlessTravelActorList());
  const listed = [...(answer instanceof ListValue ? answer.items : []), ...(fromCode ?? [])].filter(
    (each) => each instanceof Actor,
  );
  const canGo = (actor: Actor): boolean => {
    const { level, name, parentComponent } = actor;
    const isFixed =
      parentComponent ||
      [level.placed.get(name), level.scriptActor, level.worldSettings, gameMode, gameState].includes(actor);
    if (isFixed)
      services.log.report('warning', `${name} is a part of its level, so it does not travel. Only spawned actors do.`);
    return !isFixed && lifecycle.playing.has(actor);
  };
  const ofPlayers = players.controllers.flatMap((each) =>
    [each, each.playerState ?? [], each.cameraManager ?? []].flat(),
  );
  return [...new Set([...ofPlayers, ...listed.filter(canGo)])];
}

/** The old GameMode and GameState rule the transition level. */
export function passThrough(world: World, opening: Opening, carried: readonly Actor[]): void {
  const rules = [world.gameMode ?? [], world.gameState ?? []].flat();
  replacePersistentLevel(world, opening.level.checked.name, [...carried, ...rules]);
  beginLevels(world, loadOpening(world, opening, 'PostLoad'));
}

export function arriveSeamlessly(world: World, opening: Opening, carried: readonly Actor[], rules: Rules): void {
  const { widgets } = world.services;
  replacePersistentLevel(world, opening.level.checked.name, carried);
  widgets.clearViewport();
  world.input.mode = 'GameOnly';
  world.role.beginWorld(world, loadOpening(world, opening, 'PostLoad'), rules);
}

import { PlayerController } from '../../../framework/players/player-controller.js';
import type { World } from '../../../framework/world/world.js';
import { NameMap, quote } from '../../../graph/names.js';
import { Refusal } from '../../../graph/problems.js';
import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

function readNumber(text: string): number {
  if (text !== '' && Number.isFinite(Number(text))) return Number(text);
  throw new Refusal(`The command needs a number after it, and ${quote(text)} is none.`);
}

function quit(world: World): void {
  world.wantsToQuit = true;
}

const COMMANDS = new NameMap(
  Object.entries<(world: World, argument: string) => void>({
    quit,
    exit: quit,
    restartlevel({ services, persistentLevel, gameMode }) {
      services.travel.request(persistentLevel.name + (gameMode?.options ?? ''), false);
    },
    open({ services }, address) {
      services.travel.request(address, false);
    },
    pause(world) {
      world.isPaused = !world.isPaused;
    },
    slomo(world, speed) {
      world.timeDilation = readNumber(speed);
    },
    'r.ScreenPercentage'({ services }, percent) {
      services.display.resolutionScale = readNumber(percent) / 100;
    },
  }).map(([name, run]) => ({ name, run })),
);

export const ExecuteConsoleCommand = defineNode({
  name: 'ExecuteConsoleCommand',
  category: 'Menus',
  doc: 'Runs one of the commands quit, exit, restartlevel, open, pause, slomo and r.ScreenPercentage. Any other is a warning.',
  keywords: ['cheat', 'restart'],
  inputs: [pin.string('Command'), pin.object('SpecificPlayer', PlayerController)],
  advanced: ['SpecificPlayer'],
  run(line, _player, { world, warn }) {
    const [name, ...words] = line.trim().split(/\s+/);
    const command = COMMANDS.get(name);
    if (command) command.run(world, words.join(' '));
    else warn(`There is no console command ${quote(name)}. Use one of ${COMMANDS.names().join(', ')}.`);
  },
});

import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import { type Color, color } from '../../math/color.js';
import { type ClassDefinition, defineClass } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { Actor } from './actor.js';

/** The settings of a level. It is first in the level's list of actors, and has no place in the world. */
export class WorldSettings extends Actor {
  static override readonly definition: ClassDefinition = defineClass<WorldSettings>({
    name: WELL_KNOWN.worldSettings,
    doc: 'The settings of a level.',
    onePerLevel: true,
    properties: [
      {
        pin: pin.float('TimeDilation'),
        field: 'timeDilation',
        doc: 'How fast game time runs: 0.5 is slow motion.',
        editable: true,
        replicated: true,
      },
      {
        pin: pin.float('GlobalGravityZ'),
        field: 'gravityZ',
        doc: 'How fast things gain speed upwards, in centimetres a second each second. Negative pulls them down.',
        editable: true,
        replicated: true,
      },
      {
        pin: pin.class('GameMode', WELL_KNOWN.gameMode),
        field: 'gameModeClass',
        doc: "The level's rules. With None, those that the project's settings name.",
        editable: true,
        readOnly: true,
      },
      {
        pin: pin.float('KillZ'),
        field: 'killZ',
        doc: 'An actor that moves below this height has fallen out of the world, and is destroyed.',
        editable: true,
      },
      { pin: pin.color('SkyColor'), field: 'skyColor', doc: 'The colour of the sky overhead.', editable: true },
      {
        pin: pin.color('HorizonColor'),
        field: 'horizonColor',
        doc: 'The colour of the sky at the horizon, and of the fog.',
        editable: true,
      },
      {
        pin: pin.color('GroundColor'),
        field: 'groundColor',
        doc: 'The colour below the horizon, and of the light that comes from there.',
        editable: true,
      },
      {
        pin: pin.float('SkyLightIntensity'),
        field: 'skyLightIntensity',
        doc: 'How brightly the sky lights the level. With 0, only lights do.',
        editable: true,
      },
      {
        pin: pin.float('FogDistance'),
        field: 'fogDistance',
        doc: 'How far away things vanish in fog. With 0, there is none.',
        editable: true,
      },
    ],
  });

  override replicates = true;

  static {
    WorldSettings.prototype.isAlwaysRelevant = true;
  }

  /** How fast game time runs: 0.5 is slow motion. */
  timeDilation = 1;
  /** In centimetres a second each second. Negative pulls things down. */
  gravityZ = -980;
  killZ = -1_048_575;
  gameModeClass: string | null = null;
  skyColor: Color = color(0.14, 0.33, 0.72, 1);
  horizonColor: Color = color(0.66, 0.76, 0.86, 1);
  groundColor: Color = color(0.2, 0.23, 0.27, 1);
  skyLightIntensity = 1;
  /** In centimetres. With 0, there is no fog. */
  fogDistance = 0;
}

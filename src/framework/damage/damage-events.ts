import { WELL_KNOWN } from '../../graph/signatures/class-signature.js';
import type { EventOptions } from '../../runtime/definitions/define-class.js';
import { pin } from '../../runtime/definitions/pin.js';
import { HitResult, PRIMITIVE } from '../physics/hit-result.js';

const DAMAGED = pin.object('DamagedActor', WELL_KNOWN.actor);
const AMOUNT = pin.float('Damage');
const TYPE = pin.object('DamageType', 'DamageType');
const INSTIGATOR = pin.object('InstigatedBy', 'Controller');
const CAUSER = pin.object('DamageCauser', WELL_KNOWN.actor);
const HIT = pin.struct('HitInfo', HitResult);
const AT = pin.vector('HitLocation');
const PART = pin.object('HitComponent', PRIMITIVE);
const DIRECTION = pin.vector('ShotFromDirection');
const BLAST = [TYPE, pin.vector('Origin'), HIT, INSTIGATOR, CAUSER];

export const DAMAGE_EVENTS: readonly EventOptions[] = [
  { name: 'AnyDamage', inputs: [AMOUNT, TYPE, INSTIGATOR, CAUSER] },
  {
    name: 'PointDamage',
    inputs: [AMOUNT, TYPE, AT, pin.vector('HitNormal'), PART, DIRECTION, INSTIGATOR, CAUSER, HIT],
  },
  { name: 'RadialDamage', inputs: [pin.float('DamageReceived'), ...BLAST] },
];

export const DAMAGE_DISPATCHERS: readonly EventOptions[] = [
  { name: 'OnTakeAnyDamage', inputs: [DAMAGED, AMOUNT, TYPE, INSTIGATOR, CAUSER] },
  {
    name: 'OnTakePointDamage',
    unreal: [{ name: 'OnTakePointDamage', pins: { FHitComponent: PART.name } }],
    inputs: [DAMAGED, AMOUNT, INSTIGATOR, AT, PART, DIRECTION, TYPE, CAUSER],
  },
  { name: 'OnTakeRadialDamage', inputs: [DAMAGED, AMOUNT, ...BLAST] },
];

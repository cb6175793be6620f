import { SkeletalMeshComponent } from '../../../framework/scenery/skeletal-mesh-component.js';
import { pin } from '../../../runtime/definitions/pin.js';
import { membersOf } from '../members.js';

const RESULT = 'ReturnValue';
const { action, getter, setter } = membersOf(SkeletalMeshComponent, 'Animation');
const NEW_ANIMATION = pin.name('NewAnimToPlay');

export const PlayAnimation = action(
  'Play Animation',
  "Plays one of a model's animations from its start.",
  ['clip', 'montage'],
  [NEW_ANIMATION, pin.bool('Looping')],
  (it, name, loops) => it.playAnimation(name, loops),
);
export const SetAnimation = action(
  'Set Animation',
  "Shows an animation's first pose without playing it. With no name, the model is at rest.",
  ['clip', 'pose'],
  [NEW_ANIMATION],
  (it, name) => it.setAnimation(name),
);
export const StopAnimation = action(
  ['Stop Animation', 'SkeletalMeshComponent.Stop'],
  'Holds a skeletal mesh in the pose that it has.',
  ['pause', 'freeze'],
  [],
  (it) => it.stop(),
);
export const ResumeAnimation = action(
  ['Resume Animation', 'SkeletalMeshComponent.Play'],
  'Lets an animation go on from where it is. One that has ended starts over.',
  ['play', 'continue'],
  [],
  (it) => it.play(),
);
export const IsAnimationPlaying = getter(
  ['Is Animation Playing', 'SkeletalMeshComponent.IsPlaying'],
  'Whether a skeletal mesh is playing an animation.',
  ['isplaying'],
  pin.bool(RESULT),
  (it) => it.isPlaying,
);
export const GetAnimationName = getter(
  'Get Animation Name',
  'The animation that a skeletal mesh shows, playing or not.',
  ['current', 'clip'],
  pin.name(RESULT),
  (it) => it.animationName,
);
export const GetPlayLength = getter(
  'Get Play Length',
  "The seconds that a skeletal mesh's animation takes at a rate of 1.",
  ['animation', 'duration'],
  pin.float(RESULT),
  (it) => it.animationLength,
);
export const SetPosition = setter(
  'Set Position',
  'Jumps to so many seconds into an animation.',
  ['seek', 'scrub', 'time'],
  pin.float('InPos'),
  'position',
);
export const GetPosition = getter(
  'Get Position',
  'How many seconds into its animation a skeletal mesh is.',
  ['time'],
  pin.float(RESULT),
  (it) => it.position,
);
export const SetPlayRate = setter(
  'Set Play Rate',
  'Changes how fast an animation plays: 1 is as made, and -1 is backwards.',
  ['speed', 'reverse'],
  pin.float('Rate'),
  'playRate',
);
export const GetPlayRate = getter(
  'Get Play Rate',
  'How fast an animation plays.',
  ['speed'],
  pin.float(RESULT),
  (it) => it.playRate,
);

import { expect } from 'vitest';
import { blueprint, delay, event, get, node, onBeginPlay, placed, print, set } from '../../support/graphs.js';
import { arm, glb, wav } from '../../support/media.js';
import { changes, gives, roughly, scenario } from '../../support/node-cases.js';
import { at, cameraManager, player, twoPawns } from '../../support/players.js';

const [RED, BLUE] = [
  { r: 1, g: 0, b: 0, a: 1 },
  { r: 0, g: 0, b: 1, a: 1 },
];
const files = { 'Arm.glb': glb(arm()), 'Star.png': '', 'Ping.wav': wav(1) };

/** `steps` run at BeginPlay, and `read` takes what to compare. */
const after = (type, title, project, steps, read, expected) =>
  scenario(type, title, [{ files, ...project }, onBeginPlay(...steps)], (level) => {
    expect([...level.errors, ...level.warnings]).toEqual([]);
    expect(read(level)).toEqual(roughly(expected));
  });
const printed = (level) => level.printed;

const meshes = {
  blueprints: {
    M_Red: { parent: 'Material', defaults: { BaseColor: RED, Roughness: 1, EmissiveColor: BLUE } },
    M_Ghost: blueprint(
      { parent: 'Material' },
      event('OnParameterChanged').next(set('Opacity', node('GetScalarParameterValue', { ParameterName: 'fade' }))),
    ),
  },
  actors: {
    A: { class: 'StaticMeshActor', components: { StaticMeshComponent: { values: { Metallic: 1 } } } },
    B: { class: 'StaticMeshActor' },
  },
};
const mesh = (name) => get('StaticMeshActor.StaticMeshComponent', placed(name));
const shared = (name = 'M_Red') => node('GetSharedObject', {}, name);
const wear = (name, Material = shared()) => node('SetMaterial', { Target: mesh(name), Material });
const setting = (kind, ParameterName, Value, Target = shared()) =>
  node(`Set${kind}ParameterValue`, { Target, ParameterName, Value });
const both =
  (field) =>
  ({ world }) =>
    ['A', 'B'].map((name) => world.findActor(name).staticMeshComponent[field]);
const dressed = (type, title, steps, field, expected) => after(type, title, meshes, steps, both(field), expected);
const using = (made, then) => [made, ...then(made)];
const reads = (kind, ParameterName, value) =>
  gives(`Get${kind}ParameterValue`, { Target: shared(), ParameterName }, value, meshes);

const MATERIALS = [
  dressed('SetMaterial', 'gives all of its values', [wear('A')], 'metallic', [0, 0]),
  dressed(
    'SetVectorParameterValue',
    'reaches each mesh',
    [wear('A'), wear('B'), setting('Vector', 'Base Color', BLUE)],
    'baseColor',
    [BLUE, BLUE],
  ),
  dressed(
    'SetVectorParameterValue',
    'leaves a mesh that has another',
    [wear('A'), wear('B'), wear('B', shared('M_Ghost')), setting('Vector', 'Tint', BLUE)],
    'baseColor',
    [BLUE, { r: 1, g: 1, b: 1, a: 1 }],
  ),
  dressed(
    'SetScalarParameterValue',
    'leaves what was set on a mesh',
    [wear('A'), wear('B'), node('SetBaseColor', { Target: mesh('A'), NewColor: BLUE }), setting('Scalar', 'Glow', 2)],
    'baseColor',
    [BLUE, RED],
  ),
  dressed(
    'SetScalarParameterValue',
    'scales the glow',
    [wear('A'), setting('Scalar', 'EmissivePower', 3)],
    'emissiveColor',
    [
      { ...BLUE, b: 3 },
      { ...BLUE, b: 0 },
    ],
  ),
  dressed(
    'SetScalarParameterValue',
    'means what a Blueprint says',
    [wear('A', shared('M_Ghost')), setting('Scalar', 'Fade', 0.25, shared('M_Ghost'))],
    'opacity',
    [0.25, 1],
  ),
  scenario(
    'SetScalarParameterValue',
    'warns of a name with no meaning',
    [meshes, onBeginPlay(setting('Scalar', 'Wobble', 1))],
    ({ warnings }) => expect(warnings).toMatchObject([{ text: expect.stringContaining('"Wobble" changes nothing') }]),
  ),
  dressed('SetTextureParameterValue', 'wraps', [wear('A'), setting('Texture', 'Texture', 'Star.png')], 'baseTexture', [
    'Star.png',
    null,
  ]),
  dressed(
    'CreateDynamicMaterialInstance',
    'changes one mesh',
    [
      wear('A'),
      wear('B'),
      ...using(node('CreateDynamicMaterialInstance', { Target: mesh('A') }), (it) => [
        setting('Vector', 'Color', BLUE, it),
      ]),
    ],
    'baseColor',
    [BLUE, RED],
  ),
  dressed(
    'CreateDynamicMaterialInstance',
    'starts from how a mesh looks',
    using(node('CreateDynamicMaterialInstance', { Target: mesh('A') }), (it) => [wear('B', it)]),
    'metallic',
    [1, 1],
  ),
  dressed(
    'CopyMaterial',
    'leaves its parent',
    [
      wear('B'),
      ...using(node('CopyMaterial', { Parent: shared() }), (it) => [
        wear('A', it),
        setting('Scalar', 'Roughness', 0, it),
      ]),
    ],
    'roughness',
    [0, 1],
  ),
  dressed(
    'SetScalarParameterValueOnMaterials',
    'changes one mesh',
    [wear('A'), wear('B'), node('SetScalarParameterValueOnMaterials', { Target: mesh('A'), ParameterName: 'Opacity' })],
    'opacity',
    [0, 1],
  ),
  dressed(
    'SetVectorParameterValueOnMaterials',
    'changes one mesh',
    [
      wear('B'),
      node('SetVectorParameterValueOnMaterials', {
        Target: mesh('A'),
        ParameterName: 'Colour',
        ParameterValue: [0, 0, 1],
      }),
    ],
    'baseColor',
    [BLUE, RED],
  ),
  after(
    'GetMaterial',
    'names it',
    meshes,
    [wear('A'), ...['A', 'B'].map((name) => print(node('GetMaterial', { Target: mesh(name) })))],
    printed,
    ['M_Red', 'None'],
  ),
  reads('Scalar', 'Roughness', 1),
  reads('Scalar', 'Wobble', 0),
  reads('Vector', 'Emissive', BLUE),
  reads('Texture', 'Texture', null),
];

const shaking = {
  ...twoPawns,
  blueprints: { ...twoPawns.blueprints, Quake: { parent: 'CameraShakeBase', defaults: { Duration: 0 } } },
};
const quake = (type, Target, Shake = 'Quake') => node(type, { Target, Shake });
const isShaken = (level) => level.tick({ frames: 5 }).world.playerController.cameraManager.view.location.z !== 64;
const shakes = (type, steps, expected) => after(type, `${expected}`, shaking, steps, isShaken, expected);
const blast = (OuterRadius) => node('PlayWorldCameraShake', { Shake: 'Quake', Epicenter: [0, 5000, 0], OuterRadius });

const SHAKES = [
  shakes('PlayCameraShake', [quake('PlayCameraShake', cameraManager())], true),
  shakes('ClientStartCameraShake', [quake('ClientStartCameraShake', player())], true),
  shakes('PlayWorldCameraShake', [blast(9000)], true),
  shakes('PlayWorldCameraShake', [blast(1000)], false),
  shakes(
    'StopCameraShakesOfClass',
    [blast(9000), quake('StopCameraShakesOfClass', cameraManager(), 'CameraShakeBase')],
    true,
  ),
  shakes('StopCameraShakesOfClass', [blast(9000), quake('StopCameraShakesOfClass', cameraManager())], false),
  shakes('ClientStopCameraShake', [blast(9000), quake('ClientStopCameraShake', player())], false),
];

/** The least and the most that the lines reach along each axis. */
const reach = ({ world }) =>
  ['x', 'y', 'z'].flatMap((axis) => {
    const parts = world.debugLines.all.flatMap(({ ends }) => ends.map((end) => end[axis]));
    return [Math.min(...parts), Math.max(...parts)];
  });
const draws = (shape, inputs, expected) => changes(`DrawDebug${shape}`, inputs, reach, expected);
const counts = ({ world }) => [world.debugLines.all.length, world.debugLabels.all.length];
const scribbles = { steps: [() => node('DrawDebugLine'), () => node('DrawDebugString')] };

const DEBUG_DRAWING = [
  draws('Line', { LineStart: [1, 2, 3], LineEnd: [4, 5, 6] }, [1, 4, 2, 5, 3, 6]),
  draws('Arrow', { LineEnd: [0, 50, 0] }, [-10, 10, 0, 50, 0, 0]),
  draws('Point', { Position: [5, 0, 0] }, [0, 10, -5, 5, -5, 5]),
  draws('Sphere', { Center: [0, 0, 100] }, [-100, 100, -100, 100, 0, 200]),
  draws('Circle', { Radius: 5 }, [0, 0, -5, 5, -5, 5]),
  draws('Box', { Extent: [1, 2, 3], Rotation: { yaw: 90 } }, [-2, 2, -1, 1, -3, 3]),
  draws('Capsule', { HalfHeight: 90, Radius: 30 }, [-30, 30, -30, 30, -90, 90]),
  after(
    'DrawDebugString',
    'lasts for its duration',
    {},
    [node('DrawDebugLine'), node('DrawDebugString', { Duration: 0.5 })],
    (level) => [0, 1, 1].map((frames) => counts(level.tick({ frames }))),
    [
      [1, 1],
      [0, 1],
      [0, 0],
    ],
  ),
  changes('FlushPersistentDebugLines', {}, counts, [0, 1], scribbles),
  changes('FlushDebugStrings', {}, counts, [1, 0], scribbles),
];

const withHud = (...graph) => ({
  ...twoPawns,
  blueprints: {
    ...twoPawns.blueprints,
    Sight: blueprint({ parent: 'HUDActor' }, ...graph),
    Rules: { parent: 'GameMode', defaults: { HUDClass: 'Sight' } },
  },
  worldSettings: { GameMode: 'Rules' },
});
function marks(type, pins, expected) {
  const drawing = event('DrawHUD');
  return scenario(
    type,
    'marks each frame afresh',
    [{ files, ...withHud(drawing.next(node(type, pins(drawing)))) }],
    (level) => expect(level.tick({ frames: 2 }).world.playerController.hud.marks).toMatchObject([expected]),
  );
}
const hud = () => node('GetHUD', { Target: player() });

const HUD = [
  after('GetHUD', 'is None without a class', {}, [print(hud())], printed, ['None']),
  after(
    'ClientSetHUD',
    'replaces it',
    withHud(),
    [print(hud()), node('ClientSetHUD', { Target: player(), NewHUDClass: 'HUDActor' }), print(hud())],
    printed,
    ['Sight_0', 'HUDActor_0'],
  ),
  after('GetOwningPawn', 'names it', withHud(), [print(node('GetOwningPawn', { Target: hud() }))], printed, ['Hero']),
  after(
    'GetOwningPlayerController',
    'names it',
    withHud(),
    [print(node('GetOwningPlayerController', { Target: hud() }))],
    printed,
    ['PlayerController_0'],
  ),
  marks('DrawText', (size) => ({ Text: 'Hi', ScreenX: size.pin('SizeX') }), { text: 'Hi', at: { x: 1280, y: 0 } }),
  marks('DrawRect', () => ({ RectColor: RED, ScreenW: 3, ScreenH: 4 }), { color: RED, size: { x: 3, y: 4 } }),
  marks('DrawTexture', () => ({ Texture: 'Star.png', ScreenY: 7 }), { texture: 'Star.png', at: { x: 0, y: 7 } }),
  marks('DrawLine', () => ({ EndScreenX: 1, EndScreenY: 2 }), { to: { x: 1, y: 2 } }),
  scenario('DrawText', 'is refused outside DrawHUD', [withHud(onBeginPlay(node('DrawText')))], ({ errors }) =>
    expect(errors).toMatchObject([{ text: expect.stringContaining('only draw during its DrawHUD') }]),
  ),
];

const dancer = {
  actors: {
    C: at('Character', [0, 0, 0], { components: { Mesh: { values: { Mesh: 'Arm.glb', AnimToPlay: 'Rise' } } } }),
  },
};
const ofDancer = (type, pins?) => node(type, { Target: placed('C'), ...pins });
const wave = () => ofDancer('PlayAnimMontage', { AnimMontage: 'wave', InPlayRate: 2 });
const poses = (level) =>
  [1, 1, 1].map((frames) => {
    const { animationName, position } = level.tick({ frames }).world.findActor('C').mesh;
    return `${animationName} ${position}`;
  });
const montage = (name) =>
  node('PlayMontage', {
    InSkeletalMeshComponent: get('Character.Mesh', placed('C')),
    MontageToPlay: 'Wave',
    StartingPosition: 0.5,
  })
    .on('OnBlendOut', print(`${name} blends out`))
    .on('OnCompleted', print(`${name} completed`))
    .on('OnInterrupted', print(`${name} interrupted`));

const ofInstance = (type, given = {}) =>
  node(type, { Target: node('GetAnimInstance', { Target: get('Character.Mesh', placed('C')) }), ...given });
const waveOfMesh = () => ofInstance('MontagePlay', { MontageToPlay: 'Wave', InPlayRate: 2 });

const switched = (type, given, expected) => {
  const Target = placed('Sun');
  const shines = () => print(node('IsVisible', { Target: node('GetLightComponent', { Target }) }));
  const steps = given.flatMap((each) => [node(type, { Target, ...each }), shines()]);
  return after(type, 'of a sun', { actors: { Sun: { class: 'DirectionalLight' } } }, steps, printed, expected);
};

const MONTAGES = [
  after('PlayAnimMontage', 'goes back afterwards', dancer, [wave()], poses, ['Wave 0.5', 'Rise 0', 'Rise 0.25']),
  gives('PlayAnimMontage', { Target: placed('C'), AnimMontage: 'Fly' }, 0, { files, ...dancer, warns: true }),
  after('StopAnimMontage', 'goes back at once', dancer, [wave(), ofDancer('StopAnimMontage')], poses, [
    'Rise 0.25',
    'Rise 0.5',
    'Rise 0.75',
  ]),
  after(
    'GetCurrentMontage',
    'outlasts the stop of another',
    dancer,
    [wave(), ofDancer('StopAnimMontage', { AnimMontage: 'Rise' }), print(ofDancer('GetCurrentMontage'))],
    printed,
    ['Wave'],
  ),
  after(
    'PlayMontage',
    'tells how each ended',
    dancer,
    [montage('first'), montage('second'), delay(0.25), print('playing')],
    (level) => level.printedAfter({ frames: 2 }),
    ['first interrupted', 'playing', 'second blends out', 'second completed'],
  ),
  after('MontagePlay', 'goes back afterwards', dancer, [waveOfMesh()], poses, ['Wave 0.5', 'Rise 0', 'Rise 0.25']),
  after('MontageStop', 'goes back at once', dancer, [waveOfMesh(), ofInstance('MontageStop')], poses, [
    'Rise 0.25',
    'Rise 0.5',
    'Rise 0.75',
  ]),
  after(
    'MontageIsPlaying',
    'knows one from another',
    dancer,
    [
      print(ofInstance('MontageIsPlaying')),
      waveOfMesh(),
      ...['', 'Wave', 'Rise'].map((Montage) => print(ofInstance('MontageIsPlaying', { Montage }))),
    ],
    printed,
    ['false', 'true', 'true', 'false'],
  ),
  after('GetAnimInstance', 'is the mesh', dancer, [wave(), print(ofInstance('GetAnimationName'))], printed, ['Wave']),
];

export default [
  ...[MATERIALS, SHAKES, DEBUG_DRAWING, HUD, MONTAGES].flat(),
  switched(
    'SetLightEnabled',
    [{ SetEnabled: false }, { SetEnabled: false }, { SetEnabled: true }],
    ['false', 'false', 'true'],
  ),
  switched('ToggleLightEnabled', [{}, {}], ['false', 'true']),
  after(
    'GetLightComponent',
    'of a sun',
    { actors: { Sun: { class: 'DirectionalLight' } } },
    [print(get('LightComponent.Intensity', node('GetLightComponent', { Target: placed('Sun') })))],
    printed,
    ['10.0'],
  ),
  after(
    'CreateSound2D',
    'waits for Play',
    {},
    using(node('CreateSound2D', { Sound: 'Ping.wav' }), (Target) => [
      delay(0.5),
      print(node('IsPlaying', { Target })),
      node('Play', { Target }),
      print(node('IsPlaying', { Target })),
    ]),
    (level) => level.printedAfter({ frames: 2 }),
    ['false', 'true'],
  ),
];

import { createGame } from 'cyanotype';
import { GameScene } from 'cyanotype/three';
import { Color, Mesh, MeshNormalMaterial, PerspectiveCamera, Scene, TorusKnotGeometry, WebGLRenderer } from 'three';
import project from './game?cyanotype';

const canvas = document.querySelector('canvas');
const output = document.querySelector('output');
if (!canvas || !output) throw new Error('The page lacks one of its elements.');

const renderer = new WebGLRenderer({ canvas, antialias: true });
const camera = new PerspectiveCamera(50, 16 / 9);
const knot = new Mesh(new TorusKnotGeometry(0.5, 0.15), new MeshNormalMaterial());
const scene = new Scene().add(knot);
scene.background = new Color('skyblue');
knot.position.set(0, 1, 2);
camera.position.set(-6, 2.5, 0);
camera.lookAt(0, 1, 0);

const game = await createGame(project);
await game.openLevel();
const shown = new GameScene(game, scene);

const actor = shown.adopt(knot, 'BP_Bouncer');
actor.on('Landed', ({ Bounces }) => (output.value = `Bounces: ${Bounces}`));
canvas.onclick = () => actor.call('Bounce', { Height: 100 });

let last = performance.now();
renderer.setAnimationLoop((now) => {
  game.tick(Math.max(0, now - last) / 1000);
  last = now;
  shown.update(camera);
  renderer.render(scene, camera);
});

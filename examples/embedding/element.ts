import 'cyanotype/element';
import project from './game?cyanotype';

const element = document.querySelector('cyanotype-game');
const button = document.querySelector('button');
const output = document.querySelector('output');
if (!element || !button || !output) throw new Error('The page lacks one of its elements.');

element.addEventListener('start', () => {
  const ball = element.game?.world.getActorOfClass('BP_Bouncer');
  ball?.on('Landed', ({ Bounces }) => (output.value = `Bounces: ${Bounces}`));
  button.onclick = () => ball?.call('Bounce', { Height: 200 });
  button.disabled = false;
});
element.project = project;

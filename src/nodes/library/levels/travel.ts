import { defineNode } from '../../../runtime/definitions/define-node.js';
import { pin } from '../../../runtime/definitions/pin.js';

export const OpenLevel = defineNode({
  name: 'OpenLevel',
  category: 'Levels',
  doc: 'Ends this world once the frame is over, and starts a new one with a level. Options go to its GameMode.',
  keywords: ['map', 'travel', 'restart', 'change', 'load'],
  inputs: [pin.name('LevelName'), pin.string('Options')],
  run: (name, options, { world }) =>
    world.services.travel.request(options ? `${name}?${options.replace(/^\?/, '')}` : name),
});

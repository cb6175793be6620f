// What `cyanotype/node` exports: the parts that need Node.js.

export { fileSaves } from './file-saves.js';
export { readProject } from './read-project.js';

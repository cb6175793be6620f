// What the Vite plugin makes of an import of a project's folder.
declare module '*?cyanotype' {
  const project: import('cyanotype').Project;
  export default project;
}

export const DEFAULT_FRAMES = 600;

/** The first is the usual one. Each is a project in the package's folder `templates`. */
export const TEMPLATES = ['third-person', 'first-person', 'empty'] as const;

// What lets TypeScript know a project's Blueprints. None of it exists at run time.

/** The file that `cyanotype types` writes fills this in, with a type for each class by its name. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged into
export interface ProjectClasses {}

export interface Members {
  readonly variables: object;
  /** Those that can be set. */
  readonly settable: object;
  readonly functions: Record<string, { readonly inputs: object; readonly outputs: object }>;
  readonly dispatchers: object;
}

export interface HasMembers<M extends Members = Members> {
  readonly '~members': M;
}

/** An object whose `get`, `set`, `call` and `on` take only the names and the types that its class has. */
export type Typed<Base, M extends Members> = Base & HasMembers<M>;

export type Untyped = { readonly name: string; readonly '~members'?: undefined };

export type MembersOf<T extends HasMembers, Kind extends keyof Members> = T['~members'][Kind];

/** Once a project's classes are known, a name that is spelt out has to be one of them. */
export type UnknownName<Name extends string> = [keyof ProjectClasses] extends [never]
  ? Name
  : string extends Name
    ? Name
    : never;

export type ValuesFor<Name extends keyof ProjectClasses> =
  ProjectClasses[Name] extends HasMembers<infer M> ? Partial<M['settable']> : never;

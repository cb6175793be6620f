import { quote } from '../../graph/names.js';
import type { Place, Problem } from '../../graph/problems.js';
import { isNativeDefinition, type NativeDefinition } from './register-natives.js';

export interface LoadedNatives {
  readonly natives: readonly NativeDefinition[];
  readonly problems: readonly Problem[];
}

/** How the modules that a project lists under `natives` are run, in Node.js or in a page. */
export interface ModuleLoader {
  /** Gives what the module exports. */
  load(name: string): Promise<object>;
  describeFailure(name: string, thrown: unknown): string;
}

/** Collects what each module exports. One that fails is reported at `place`, and the others still load. */
export async function loadNativeModules(
  names: readonly string[],
  place: Place,
  loader: ModuleLoader,
): Promise<LoadedNatives> {
  const natives: NativeDefinition[] = [];
  const problems: Problem[] = [];
  for (const name of names) {
    try {
      const exported = nativesIn(await loader.load(name));
      natives.push(...exported);
      if (exported.length > 0) continue;
      problems.push({
        kind: 'warning',
        text: `${quote(name)} exports no definitions. Export what defineNode gives.`,
        ...place,
      });
    } catch (thrown) {
      problems.push({ kind: 'error', text: loader.describeFailure(name, thrown), ...place });
    }
  }
  return { natives, problems };
}

/** The definitions among what a module exports. */
export function nativesIn(module: object): NativeDefinition[] {
  return Object.values(module).flat().filter(isNativeDefinition);
}

import { unquote } from './syntax.js';

/** What a reference in the text leads to: a class, a type, an asset or something in one. */
export interface ObjectPath {
  /** Its last part. That of a Blueprint's class is the Blueprint's own. */
  readonly name: string;
  /** Unreal itself, the C++ of a game or a plug-in, or a project's content. */
  readonly origin: 'engine' | 'code' | 'asset';
  /** The name of the asset that it is, or is in. */
  readonly asset: string;
  /** It is an actor in a level, or a part of a level's blueprint. */
  readonly isInLevel: boolean;
  /** What it is an instance of, where the text says. */
  readonly class?: ObjectPath;
}

const ENGINE_MODULES = new Set(
  `AIModule AudioMixer BlueprintGraph CinematicCamera Core CoreUObject Engine EngineCameras EnhancedInput GameplayCameras
  GameplayTags GameplayTasks HeadMountedDisplay InputCore LevelSequence MediaAssets MovieScene NavigationSystem Niagara
  OnlineSubsystem OnlineSubsystemUtils Paper2D PhysicsCore Slate SlateCore UMG UnrealEd`.split(/\s+/),
);

const GENERATED = /_C(?:_\d+)?$/;

function parsePath(path: string, className = ''): ObjectPath {
  const [holder, ...parts] = path.split(/[.:]/);
  const [first = holder.slice(holder.lastIndexOf('/') + 1)] = parts;
  const last = parts.at(-1) ?? first;
  // Early text leaves out `/Script/`, and sometimes the module too.
  const isShort = !holder.startsWith('/') && !GENERATED.test(last) && !/UserDefined|EdGraph/.test(className);
  const module = holder.startsWith('/Script/') || isShort ? holder.replace('/Script/', '') : undefined;
  const isEngine = ENGINE_MODULES.has(module ?? '') || (isShort && parts.length === 0);
  const bare = (name: string): string => name.replace(/^(?:Default__)?(?:SKEL_|REINST_)*/, '').replace(GENERATED, '');
  const isInLevel = parts.includes('PersistentLevel');
  return {
    name: parts.length > 1 ? last : bare(last),
    origin: isEngine || holder.startsWith('/Engine/EditorBlueprintResources/') ? 'engine' : module ? 'code' : 'asset',
    asset: bare(first),
    isInLevel,
    class: className ? parsePath(className) : undefined,
  };
}

/** Reads any of the spellings of a reference. Undefined for None. */
export function pathIn(text?: string): ObjectPath | undefined {
  const plain = unquote(text).replaceAll('"', '');
  const [open, close] = [plain.indexOf("'"), plain.lastIndexOf("'")];
  const path = close > open ? plain.slice(open + 1, close) : plain;
  return path === '' || path === 'None' ? undefined : parsePath(path, close > open ? plain.slice(0, open) : '');
}

export const enginePath = (name: string): ObjectPath => ({ name, origin: 'engine', asset: name, isInLevel: false });

export const assetPath = (name: string): ObjectPath => ({ ...enginePath(name), origin: 'asset' });

/** The same for all spellings of one class or type. */
export const pathKey = ({ origin, name }: ObjectPath): string => `${origin} ${name.toLowerCase()}`;

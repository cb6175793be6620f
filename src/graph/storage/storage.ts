// The one way in which an editor reaches a project's files.

export interface ListedFile {
  readonly path: string;
  /** Differs whenever the contents do. */
  readonly version: string;
}

export interface ListedMedia extends ListedFile {
  readonly size: number;
}

export interface Listing {
  /** Tells this project from any other. */
  readonly id: string;
  readonly name: string;
  /** The settings and the assets. */
  readonly documents: readonly ListedFile[];
  /** Models, sounds and images, and the buffers of models. */
  readonly media: readonly ListedMedia[];
  readonly emptyFolders: readonly string[];
  /** Changes whenever the code of the natives does. */
  readonly nativesVersion: string;
  readonly canWrite: boolean;
}

export interface StoredText extends ListedFile {
  /** Absent if the file cannot be read, and then `fault` says why. */
  readonly text?: string;
  readonly fault?: string;
}

export interface FileChange {
  readonly path: string;
  /** The version that is replaced or removed. Absent for a new file. */
  readonly base?: string;
  /** What a document is to hold. */
  readonly text?: string;
  /** What a media file is to hold: a version that `readMedia` can find. */
  readonly media?: string;
}

export const isRemoval = ({ text, media }: FileChange): boolean => text === undefined && media === undefined;

export interface Save {
  readonly files: readonly FileChange[];
  readonly newFolders: readonly string[];
  /** Each is removed only if nothing is left in it. */
  readonly oldFolders: readonly string[];
}

/** Either every change was made, or none was, because a file is no longer the version that the save was based on. */
export type SaveResult = { readonly written: readonly ListedFile[] } | { readonly outdated: string };

/** One of the modules that the settings list under `natives`. */
export interface NativeModule {
  readonly name: string;
  /** Where a page can import it from. Absent if it cannot, and then `fault` says why. */
  readonly url?: string;
  readonly fault?: string;
}

export interface NativeModules {
  readonly modules: readonly NativeModule[];
  /** For each line of each bundled file, where it was written, as in `rules.ts:12`. */
  readonly origins: Readonly<Record<string, readonly string[]>>;
}

/** A project's documents as version control has them. */
export interface Commit {
  readonly id: string;
  readonly files: readonly { readonly path: string; readonly text: string }[];
}

/** Each method rejects with a `Refusal` for the user when it cannot be done. */
export interface ProjectStorage {
  list(): Promise<Listing>;
  readText(path: string): Promise<StoredText>;
  readBytes(path: string): Promise<Uint8Array>;
  /** From whichever media file has that version, or from what is kept. */
  readMedia(version: string): Promise<Uint8Array>;
  /** Keeps contents beside the project, for unsaved work. Without `bytes`, they are those of a file with that version. */
  keepMedia(version: string, bytes?: Uint8Array): Promise<void>;
  save(save: Save): Promise<SaveResult>;
  nativeModules(): Promise<NativeModules>;
  /** Null if it is still the one with the id `known`. */
  lastCommit(known?: string): Promise<Commit | null>;
  /** Notes are what an editor keeps beside a project: unsaved work and preferences. They are texts, by name. */
  readNotes(): Promise<Readonly<Record<string, string>>>;
  /** With no text, it removes the note. */
  writeNote(name: string, text?: string): Promise<void>;
}

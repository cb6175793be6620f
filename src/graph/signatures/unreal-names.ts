// What a definition says about its counterparts in Unreal, so that pasted text finds it. Most say nothing: a name is
// found by itself if it differs only in case, punctuation, or a prefix such as `K2_`, `Receive`, `b` or `E`.

export interface UnrealCounterpart {
  /** `Function`, or `Class.Function` where the name alone is not enough. A `*` at its end stands for any ending. */
  readonly name: string;
  /** Our names for its pins, entries or fields, by its own. */
  readonly pins?: Readonly<Record<string, string>>;
  /** Literals that make our node do what this one does. */
  readonly values?: Readonly<Record<string, boolean | number | string>>;
}

export type UnrealName = string | UnrealCounterpart;

export interface KnownToUnreal {
  /** What Unreal's clipboard text calls it, where that is not its own name. */
  readonly unreal?: readonly UnrealName[];
}

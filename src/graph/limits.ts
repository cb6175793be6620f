/** Input past one of these is refused at once. Below them, time and memory grow in proportion to the input. */
export const LIMITS = {
  documentBytes: 32 * 1024 * 1024,
  /** A model with its buffers, or a sound. */
  mediaBytes: 256 * 1024 * 1024,
  modelTriangles: 2_000_000,
  /** A model's nodes, meshes, lists of numbers and animation channels together. */
  modelParts: 250_000,
  modelNumbers: 64_000_000,
  modelBuffers: 1000,
  modelJsonValues: 10_000_000,
  /** In a document or a type. */
  nesting: 64,
  /** In one graph, after macros are expanded. */
  nodes: 50_000,
  /** On a node with a variable number of pins. */
  pins: 10_000,
  /** In one graph. A pure node is compiled once for each node that it feeds, so this can outgrow the nodes. */
  instructions: 2_000_000,
  /** The classes and types that one paste of Unreal text may add. */
  pastedAssets: 1000,
  /** Parents above a class. */
  ancestors: 250,
  nestedCalls: 250,
  /** Calls of functions in one outermost event, for each loop pass that it is allowed. */
  callsPerPass: 20,
  /** Items in a container, or characters in a string. */
  items: 16_000_000,
  /** The default of the setting `maxLoopPasses`. */
  loopPasses: 1_000_000,
  /** In one Widget Blueprint, with those in the ones that it holds. */
  widgets: 10_000,
  /** The default of the setting `maxActors`. */
  actors: 500_000,
} as const;

/** 1000000 as "1,000,000", in every locale. */
export const withCommas = (count: number | bigint): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

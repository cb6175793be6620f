// Puts a function's blocks together: as loops and branches if it can, and else as the cases of one switch in a loop.
import type { Block, ControlFlow } from './control-flow.js';

/** Gives a block's statements. `goTo` gives those that lead to one of its successors, and never run on. */
export type BlockWriter = (block: Block, goTo: (next: Block) => string) => string;

/** JavaScript engines parse by recursion. */
const DEEPEST_NESTING = 100;

function asSwitch(blocks: readonly Block[], write: BlockWriter): string {
  const cases = blocks.map(
    (block) => `case ${block.order}:\n${write(block, ({ order }) => `at = ${order}; continue;`)}`,
  );
  return `for (let at = 0; ; ) switch (at) {\n${cases.join('\n')}\n}`;
}

/**
 * A block with one entrance is written in that place. One where ways meet follows a labelled statement that holds all of
 * those ways, so each is a `break`. The head of a loop opens one, and each way back is a `continue`.
 */
function asStatements(blocks: readonly Block[], write: BlockWriter): string | undefined {
  const meetings = new Map<Block, Block[]>(blocks.map((block) => [block, []]));
  for (const block of blocks) if (block.entrances > 1) meetings.get(block.dominator)?.push(block);
  let isTooDeep = false;
  const tree = (block: Block, depth: number): string => {
    const after = meetings.get(block) ?? [];
    const inner = depth + after.length + 1;
    isTooDeep ||= inner > DEEPEST_NESTING;
    if (isTooDeep) return '';
    const goTo = (next: Block): string => {
      if (next.order <= block.order) return `continue loop${next.order};`;
      if (next.entrances > 1) return `break to${next.order};`;
      const isLast = next === block.successors[0] && after.length === 0 && !block.isLoop;
      return tree(next, isLast ? depth : inner);
    };
    const whole = after.reduce(
      (code, next, index) => `to${next.order}: {\n${code}\n}\n${tree(next, inner - index - 1 - Number(!block.isLoop))}`,
      write(block, goTo),
    );
    return block.isLoop ? `loop${block.order}: for (;;) {\n${whole}\n}` : whole;
  };
  const code = tree(blocks[0], 0);
  return isTooDeep ? undefined : code;
}

/** This module recurses along the blocks too. */
const MOST_NESTED_BLOCKS = 600;

export function layOut({ blocks, isStructured }: ControlFlow, write: BlockWriter): string {
  const nested = isStructured && blocks.length <= MOST_NESTED_BLOCKS ? asStatements(blocks, write) : undefined;
  return nested ?? asSwitch(blocks, write);
}

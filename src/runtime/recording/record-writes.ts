// Nodes write their outputs and set variables in many ways, so those are found in the finished instructions.
import type { Variable } from '../../graph/signatures/class-signature.js';
import type { OpName } from '../bytecode/opcodes.js';
import { bankOf } from '../bytecode/value-layout.js';
import {
  type Argument,
  type Block,
  type Cell,
  exitOf,
  type Instruction,
  mapRegisters,
  type Operand,
  type Slot,
  whole,
} from '../compiler/ir.js';
import { type Probe, probe } from './probes.js';

/** The instruction that records a value for a probe. */
export function recordingOf(about: Probe, value: Operand): [OpName, Probe, Operand] {
  const isNumbers = bankOf(value.type) === 'number';
  if (about.kind === 'change') return [isNumbers ? 'RecordLocalNumbers' : 'RecordLocalReference', about, value];
  return [about.width === 1 ? 'RecordNumber' : isNumbers ? 'RecordNumbers' : 'RecordReference', about, value];
}

export const changeOf = (variable: Variable): Probe => probe('change', { valueType: variable.type, held: variable });

function cellsWritten(instruction: Instruction | undefined): Cell[] {
  const cells: Cell[] = [];
  if (!instruction) return cells;
  mapRegisters(instruction, (register, access) => {
    if (access !== 'read') cells.push(register.cell);
    return register;
  });
  return cells;
}

/** Until cells have been given their homes, the only slots are those of variables. */
const variableSet = (instruction: Instruction | undefined): Variable | undefined =>
  instruction?.op.startsWith('Set') ? ((instruction.args[0] as Slot).holds as Variable) : undefined;

/** A wide value takes several instructions to write, and is recorded after the last. */
function recordsAfter(
  instruction: Instruction,
  next: Instruction | undefined,
  probes: ReadonlyMap<Cell, Probe>,
): [OpName, ...Argument[]][] {
  const variable = variableSet(instruction);
  if (variable) {
    if (variableSet(next) === variable) return [];
    const [slot, object] = [{ holds: variable, offset: 0 }, instruction.args[2]];
    return [object ? ['RecordChangeOf', changeOf(variable), slot, object] : ['RecordChange', changeOf(variable), slot]];
  }
  const writtenNext = cellsWritten(next);
  return cellsWritten(instruction).flatMap((cell) => {
    const about = probes.get(cell);
    return about && !writtenNext.includes(cell) ? [recordingOf(about, whole(cell))] : [];
  });
}

/** Records each write to a variable or to one of these cells, and the end of each call. */
export function recordWrites(blocks: readonly Block[], probes: ReadonlyMap<Cell, Probe>): void {
  for (const block of blocks) {
    block.instructions = block.instructions.flatMap((instruction, index, all) => [
      instruction,
      ...recordsAfter(instruction, all[index + 1], probes).map(([op, ...args]) => ({
        op,
        args,
        origin: instruction.origin,
      })),
    ]);
    const { kind, origin } = exitOf(block);
    if (kind === 'return') block.instructions.push({ op: 'RecordLeave', args: [], origin });
  }
}

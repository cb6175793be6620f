import { quote } from '../../graph/names.js';
import type { Pin } from '../../graph/types/pin-type.js';
import { ListValue, MapValue, type Value } from '../../graph/types/values.js';
import type { Bytecode, Site } from './bytecode.js';
import { INSTRUCTION_WORDS, OPCODES, type OperandKind } from './opcodes.js';
import { bankOf, heldAs, widthOf } from './value-layout.js';

const BY_CODE = new Map(Object.entries(OPCODES).map(([name, opcode]) => [opcode.code as number, { name, ...opcode }]));

const address = (offset: number): string => String(offset / INSTRUCTION_WORDS).padStart(4, '0');
const numberRange = (first: number, width: number): string =>
  width > 1 ? `n${first}..${first + width - 1}` : `n${first}`;

function literalText(value: Value): string {
  if (typeof value === 'string') return quote(value);
  if (value instanceof ListValue) return `[${value.items.length} items]`;
  if (value instanceof MapValue) return `{${value.entries.size} items}`;
  return value === null ? 'None' : String(value);
}

function siteText(site: Site): string {
  const list = (registers: readonly number[], pins: readonly Pin[]): string =>
    pins
      .map(heldAs)
      .map((type, index) =>
        bankOf(type) === 'number' ? numberRange(registers[index], widthOf(type)) : `r${registers[index]}`,
      )
      .join(', ');
  const callee = 'native' in site ? site.native : site.function;
  const receiver =
    'native' in site ? '' : `${site.asIn?.name ?? (site.target === undefined ? 'self' : `r${site.target}`)}.`;
  const results = site.outputs.length > 0 ? ` -> ${list(site.outputs, callee.outputs)}` : '';
  return `${receiver}${callee.name}(${list(site.inputs, callee.inputs)})${results}`;
}

function operandText(kind: OperandKind, word: number, instruction: number, bytecode: Bytecode): string {
  switch (kind) {
    case 'constant':
      return String(bytecode.constants[word]);
    case 'literal':
      return literalText(bytecode.literals[word]);
    case 'slot':
      return `[${word} ${bytecode.slotNames.get(instruction)}]`;
    case 'target':
      return `@${address(word)}`;
    case 'site':
      return siteText(bytecode.sites[word]);
    case 'probe':
      return `<${bytecode.probes[word].kind}>`;
    default:
      return kind.startsWith('R') ? `r${word}` : numberRange(word, kind.startsWith('V') ? 3 : 1);
  }
}

/** The code as text: a heading for each entry point, and an instruction to a line with the node that it came from. */
export function disassemble(bytecode: Bytecode): string {
  const { code, entries, origins } = bytecode;
  const headings = new Map(entries.map((entry) => [entry.offset, entry]));
  const lines: string[] = [];
  for (let offset = 0; offset < code.length; offset += INSTRUCTION_WORDS) {
    const index = offset / INSTRUCTION_WORDS;
    const entry = headings.get(offset);
    if (entry) {
      lines.push(`${entry.signature.name}: (frame of ${entry.numberRegisters} n, ${entry.referenceRegisters} r)`);
    }
    const { name = '?', operands = [] } = BY_CODE.get(code[offset]) ?? {};
    const text = operands.map((kind, at) => operandText(kind, code[offset + 1 + at], index, bytecode)).join(', ');
    lines.push(`  ${address(offset)}  ${name.padEnd(20)}${text.padEnd(40)} ; ${origins[index].labels.node}`);
  }
  return lines.join('\n');
}

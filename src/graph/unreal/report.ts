import type { NodeAddress } from '../edits/nodes/placement.js';

/** One line of a report. */
export interface Finding {
  readonly text: string;
  /** The node that it is about. */
  readonly at?: NodeAddress;
  /** The asset that it is about. */
  readonly asset?: string;
  /** The empty graph or the component of that asset that it is about, which later text may replace. */
  readonly standIn?: string;
}

/** What became of some Unreal text. */
export interface UnrealReport {
  /** Without comments and reroutes. */
  readonly nodes: number;
  readonly supported: number;
  /** One for each node that is, or needs, a placeholder: `Class.Member`, or else its kind. */
  readonly unsupported: readonly Finding[];
  /** What the text leaves out, and was declared from its pins. */
  readonly assumed: readonly Finding[];
  /** What was renamed, left out or done another way. */
  readonly notes: readonly Finding[];
}

export const summaryOf = ({ nodes, supported }: UnrealReport): string =>
  nodes === supported
    ? `${nodes === 1 ? 'The node is' : `All ${nodes} nodes are`} supported.`
    : `${supported} of ${nodes} ${nodes === 1 ? 'node is' : 'nodes are'} supported.`;

/** Each text once, with the findings that have it. */
export function grouped(findings: readonly Finding[]): Map<string, Finding[]> {
  const groups = new Map(findings.map(({ text }) => [text, [] as Finding[]]));
  for (const finding of findings) groups.get(finding.text)?.push(finding);
  return groups;
}

const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|\S/gi;
const MOST_TOKENS = 200;

/** Works out a number, or a sum of numbers with + - * / and brackets. NaN for anything else. */
export function calculate(text: string): number {
  const tokens: string[] = text.match(TOKEN) ?? [];
  if (tokens.length > MOST_TOKENS) return Number.NaN;
  const takes = (sign: string): boolean => tokens[0] === sign && tokens.shift() !== undefined;
  const factor = (): number => {
    if (takes('-')) return -factor();
    if (takes('+')) return factor();
    if (!takes('(')) return Number(tokens.shift());
    const inner = sum();
    return takes(')') ? inner : Number.NaN;
  };
  const product = (left = factor()): number =>
    takes('*') ? product(left * factor()) : takes('/') ? product(left / factor()) : left;
  const sum = (left = product()): number =>
    takes('+') ? sum(left + product()) : takes('-') ? sum(left - product()) : left;
  const result = sum();
  return tokens.length === 0 ? result : Number.NaN;
}

/** The value of a sum such as `4 * (3 - 1)`, `2^{n+1} - 1` or `n(n+1)/2`; NaN if it is anything else. */
export function evaluate(text: string, names: Record<string, number> = {}): number {
  const tokens = text.match(/\d+(?:\.\d+)?(?:e[-+]?\d+)?|\*\*|\/\/|\S/g) ?? [];
  if (tokens.length > 200) return NaN;
  const take = (...wanted: string[]): string | undefined =>
    wanted.includes(tokens[0]!) ? tokens.shift() : undefined;

  function factor(): number {
    if (take('-')) return -factor();
    let base: number;
    if (take('(', '{')) {
      base = sum();
      if (!take(')', '}')) return NaN;
    } else {
      const token = tokens.shift() ?? 'nothing';
      base = Object.hasOwn(names, token) ? names[token] : Number(token);
    }
    return take('^', '**') ? base ** factor() : base;
  }

  function product(): number {
    let value = factor();
    while (/^[\w(*/%]/.test(tokens[0] ?? '')) {
      const sign = take('*', '/', '//', '%');
      const right = factor();
      if (sign === '/') value /= right;
      else if (sign === '//') value = Math.floor(value / right);
      else value = sign === '%' ? value % right : value * right;
    }
    return value;
  }

  function sum(): number {
    let value = product();
    for (let sign; (sign = take('+', '-'));) value += sign === '+' ? product() : -product();
    return value;
  }

  const value = sum();
  return tokens.length === 0 ? value : NaN;
}

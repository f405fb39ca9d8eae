const LABEL = /\\label\s*\{([^{}]*)\}/g;
const numbered =
  /^([^]*?)\\begin\{(equation|align|alignat|gather)(\*?)\}([^]*)\\end\{\2\3\}([^]*)$/;

/** Splits at the line breaks that are not inside braces or an inner environment. */
function rowsOf(body: string): string[] {
  const rows: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of body.matchAll(/\\(?:begin|end|[^])|[{}]/g)) {
    depth += Number(mark === '{' || mark === '\\begin') - Number(mark === '}' || mark === '\\end');
    if (mark !== '\\\\' || depth > 0) continue;
    rows.push(body.slice(start, index));
    start = index + 2;
  }
  return [...rows, body.slice(start)];
}

/** Numbers the equations of one lesson. KaTeX would leave that to CSS, where no reference can read it. */
export class Numbering {
  /** For each label, what its equation is tagged with and the id of its formula. */
  readonly labels = new Map<string, { tag: string; id: string }>();
  #count = 0;

  /** Gives the TeX with each number written as a tag, and an id if anything can refer to it. */
  add(tex: string, label?: string): { tex: string; id?: string } {
    const id = `equation-${this.labels.size + 1}`;
    const known = this.labels.size;
    let outer = label ? `\\label{${label}}` : '';

    const tagged = (row: string, isNumbered: boolean): string => {
      const labels = [...(row + outer).matchAll(LABEL)].map(([, name]) => name.trim());
      outer = '';
      const own = /\\tag\*?\s*\{([^{}]*)\}/.exec(row)?.[1];
      const isWanted = isNumbered && row.trim() !== '' && !/\\(nonumber|notag)/.test(row);
      const added = own === undefined && (isWanted || labels.length > 0) && `${++this.#count}`;
      for (const name of labels) this.labels.set(name, { tag: own ?? `${added}`, id });
      return row.replace(LABEL, '') + (added ? `\n\\tag{${added}}` : '');
    };

    const [, before, name, star, body, after] = numbered.exec(tex) ?? [];
    outer += name ? ((before + after).match(LABEL)?.join('') ?? '') : '';
    const rows = name && (name === 'equation' ? [body] : rowsOf(body));
    const written = rows
      ? `${before}\\begin{${name}*}${rows.map((row) => tagged(row, !star)).join('\\\\')}\\end{${name}*}${after}`.replace(
          LABEL,
          '',
        )
      : tagged(tex, false);
    return { tex: written, ...(this.labels.size > known && { id }) };
  }
}

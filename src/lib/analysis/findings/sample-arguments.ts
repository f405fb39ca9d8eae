const roles: [label: string, pattern: RegExp][] = [
  ['B', /aux|spare|via|help|te?mp|mid|buffer|using|other|inter|through|with|extra/i],
  ['A', /source|src|from|frm|start|orig|begin|^fr?$|^s$/i],
  ['C', /target|de?st|^to|goal|end|final|^[td]$/i],
];

/** Guesses small values for a function's parameters, from their names and their use in `body`. */
export function sampleArguments(names: string[], body: string, emptySet: string): string[] {
  const uses = (name: string, pattern: string): boolean =>
    new RegExp(pattern.replaceAll('@', `(?<![\\w.])${name.replace(/\W/g, '.')}(?!\\w)`)).test(body);
  const isCounted = (name: string): boolean => uses(name, '@ ?(-|[<>]|[=!]==? ?\\d)');
  const isIndexed = (name: string): boolean =>
    uses(name, '@(\\[|\\.(length|slice|pop|push|append))|len\\(@\\)| (in|of) @');
  const isText = (name: string): boolean =>
    /^(s\d?|str\w*|text|word|letters)$/i.test(name) || uses(name, '@: str');

  const pegs = names.filter((name) => !isCounted(name));
  const selfCalls = body.split(new RegExp(`\\( ?[\\w=]+ ?- ?1 ?,`)).length - 1;
  if (pegs.length === 3 && names.length === 4 && selfCalls >= 2) {
    const named = pegs.map((name) => roles.find(([, pattern]) => pattern.test(name))?.[0]);
    const free = ['A', 'B', 'C'].filter((label) => !named.includes(label));
    const labels = named.map((label, at) =>
      label && named.indexOf(label) === at ? label : free.shift(),
    );
    return names.map((name) => {
      const label = labels[pegs.indexOf(name)];
      if (!label) return '3';
      return pegs.some(isIndexed) ? (label === 'A' ? '[3, 2, 1]' : '[]') : `"${label}"`;
    });
  }
  if (names.length === 3 && selfCalls >= 2 && /\b6 ?-/.test(body)) return ['3', '1', '3'];

  const isSearch = names.some((name) => /^(target|key|x|value|item)$/.test(name));
  const hasList = names.some(isIndexed);
  const numbers = ['4', '2', '3'];
  return names.map((name) => {
    if (/^(memo|cache|table)/i.test(name)) return '{}';
    if (/^(visited|seen)/i.test(name)) return emptySet;
    if (/^(path|current|chosen|results?|out|moves)$/i.test(name) && isIndexed(name)) return '[]';
    if (isText(name)) return '"abc"';
    if (isIndexed(name) || /^(arr|array|nums|numbers|items|lst|xs)$/i.test(name))
      return isSearch ? '[1, 3, 4, 7, 9]' : '[5, 2, 4, 1, 3]';
    if (/^(lo|low|left|l|start|i|idx|index|depth|level)$/i.test(name) && names.length > 1)
      return '0';
    if (/^(hi|high|right|r|end)$/i.test(name) && hasList) return '4';
    return numbers.shift() ?? '1';
  });
}

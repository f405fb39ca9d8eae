import { request } from './host';

/** QuickJS's messages for the commonest mistakes, in the words that a student can search for. */
const wordings: [RegExp, string][] = [
  [
    /^cannot read property '(.*)' of (null|undefined)$/,
    "Cannot read properties of $2 (reading '$1')",
  ],
  [
    /^cannot set property '(.*)' of (null|undefined)$/,
    "Cannot set properties of $2 (setting '$1')",
  ],
  [/^(\S+) is not initialized$/, "Cannot access '$1' before initialization"],
  [/^'.*' is read-only$/, 'Assignment to constant variable.'],
  [/^invalid array length$/, 'Invalid array length'],
];

function isGlobalFunction(callee: string): boolean {
  const ownValue = (holder: unknown, key: string): unknown =>
    Object.getOwnPropertyDescriptor(holder ?? {}, key)?.value;
  return typeof callee.split('.').reduce(ownValue, globalThis) === 'function';
}

export function reword(error: unknown, line: number): void {
  if (!(
    error instanceof TypeError ||
    error instanceof ReferenceError ||
    error instanceof RangeError
  ))
    return;
  const { message } = error;
  const callees = [...new Set(request.callees[line])].filter((callee) => !isGlobalFunction(callee));
  const wording = wordings.find(([pattern]) => pattern.test(message));
  if (wording) error.message = message.replace(...wording);
  else if (message === 'not a function' && callees.length > 0) {
    error.message = `${callees.join(' or ')} is not a function`;
  }
}

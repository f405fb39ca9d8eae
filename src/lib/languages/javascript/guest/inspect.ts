// A script of its own, since it is slow to load and many programs print only text and numbers.
export { format, inspect } from 'node-inspect-extracted';

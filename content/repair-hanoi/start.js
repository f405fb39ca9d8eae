function f(n, a, b, c) {
  if (n === 1) return;
  f(n - 1, a, c, b);
  console.log(a, '→', c);
  f(n - 1, b, c, a);
}

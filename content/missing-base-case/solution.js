function byTwos(n) {
  if (n <= 0) return;
  console.log(n);
  byTwos(n - 2);
}

function countUp(n) {
  if (n === 0) return;
  countUp(n - 1);
  console.log(n);
}

function countUp(n) {
  if (n === 0) return;
  console.log(n);
  countUp(n - 1);
}

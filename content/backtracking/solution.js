function flips(n, coins) {
  if (n === 0) {
    console.log(coins.join(''));
    return;
  }
  for (const side of ['H', 'T']) {
    coins.push(side);
    flips(n - 1, coins);
    coins.pop();
  }
}

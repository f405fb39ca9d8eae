const pegs = { A: [3, 2, 1], B: [], C: [] };

function hanoi(n, from, spare, to) {
  if (n === 0) return;
  hanoi(n - 1, from, to, spare);
  pegs[to].push(pegs[from].pop());
  hanoi(n - 1, spare, from, to);
}

hanoi(3, 'A', 'B', 'C');
console.log(pegs);

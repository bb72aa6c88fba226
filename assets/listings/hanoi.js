function moveDisc(n, src, dst) {
  console.log(`disc ${n} ${src} -> ${dst}`);
}

function hanoi(n, src, dst, via) {
  if (n === 0)
    return;
  hanoi(n - 1, src, via, dst);
  moveDisc(n, src, dst);
  hanoi(n - 1, via, dst, src);
}

const text = process.argv[2] ?? "3";
const n = Number.parseInt(text, 10) || 0;
if (n < 1 || n > 64) {
  console.error("Give 1 to 64 discs.");
  process.exit(1);
}
const total = 2n ** BigInt(n) - 1n;
console.log(`moves: ${total}`);
hanoi(n, "A", "C", "B");

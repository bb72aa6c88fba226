using System;

class Program {
  static void MoveDisc(int n, char src, char dst) {
    Console.WriteLine($"disc {n} {src} -> {dst}");
  }

  static void Hanoi(int n, char src, char dst, char via) {
    if (n == 0)
      return;
    Hanoi(n - 1, src, via, dst);
    MoveDisc(n, src, dst);
    Hanoi(n - 1, via, dst, src);
  }

  static void Main(string[] args) {
    string text = args.Length > 0 ? args[0] : "3";
    int.TryParse(text, out int n);
    if (n < 1 || n > 64) {
      Console.Error.WriteLine("Give 1 to 64 discs.");
      Environment.Exit(1);
    }
    ulong total = ulong.MaxValue >> (64 - n);
    Console.WriteLine($"moves: {total}");
    Hanoi(n, 'A', 'C', 'B');
  }
}

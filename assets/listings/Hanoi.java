import java.math.BigInteger;

public class Hanoi {
  static void moveDisc(int n, char src, char dst) {
    System.out.printf("disc %d %c -> %c%n", n, src, dst);
  }

  static void hanoi(int n, char src, char dst, char via) {
    if (n == 0)
      return;
    hanoi(n - 1, src, via, dst);
    moveDisc(n, src, dst);
    hanoi(n - 1, via, dst, src);
  }

  public static void main(String[] args) {
    String text = args.length > 0 ? args[0] : "3";
    boolean isNumber = text.matches("\\d\\d?");
    int n = isNumber ? Integer.parseInt(text) : 0;
    if (n < 1 || n > 64) {
      System.err.println("Give 1 to 64 discs.");
      System.exit(1);
    }
    var total = BigInteger.TWO.pow(n).subtract(BigInteger.ONE);
    System.out.println("moves: " + total);
    hanoi(n, 'A', 'C', 'B');
  }
}

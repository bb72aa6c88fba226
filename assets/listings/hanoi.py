import sys


def move_disc(n: int, src: str, dst: str) -> None:
    print(f"disc {n} {src} -> {dst}")


def hanoi(n: int, src: str, dst: str, via: str) -> None:
    if n == 0:
        return
    hanoi(n - 1, src, via, dst)
    move_disc(n, src, dst)
    hanoi(n - 1, via, dst, src)


if __name__ == "__main__":
    text: str = sys.argv[1] if len(sys.argv) > 1 else "3"
    n: int = int(text) if text.isdecimal() else 0
    if n < 1 or n > 64:
        sys.exit("Give 1 to 64 discs.")
    total: int = 2**n - 1
    print(f"moves: {total}")
    hanoi(n, "A", "C", "B")

#include <cstdint>
#include <cstdlib>
#include <iostream>

void move_disc(int n, char src, char dst) {
    std::cout << "disc " << n << ' ';
    std::cout << src << " -> " << dst << '\n';
}

void hanoi(int n, char src, char dst, char via) {
    if (n == 0)
        return;
    hanoi(n - 1, src, via, dst);
    move_disc(n, src, dst);
    hanoi(n - 1, via, dst, src);
}

int main(int argc, char **argv) {
    const char *text = argc > 1 ? argv[1] : "3";
    long n = std::strtol(text, nullptr, 10);
    if (n < 1 || n > 64) {
        std::cerr << "Give 1 to 64 discs.\n";
        std::exit(1);
    }
    std::uint64_t total = UINT64_MAX >> (64 - n);
    std::cout << "moves: " << total << '\n';
    hanoi(n, 'A', 'C', 'B');
}

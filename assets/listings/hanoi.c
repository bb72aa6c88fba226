#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

void move_disc(int n, char src, char dst) {
    printf("disc %d %c -> %c\n", n, src, dst);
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
    long n = strtol(text, NULL, 10);
    if (n < 1 || n > 64) {
        fputs("Give 1 to 64 discs.\n", stderr);
        exit(1);
    }
    unsigned long long total = ULLONG_MAX >> (64 - n);
    printf("moves: %llu\n", total);
    hanoi(n, 'A', 'C', 'B');
}

use std::{env, process};

fn move_disc(n: u32, src: char, dst: char) {
    println!("disc {n} {src} -> {dst}");
}

fn hanoi(n: u32, src: char, dst: char, via: char) {
    if n == 0 {
        return;
    }
    hanoi(n - 1, src, via, dst);
    move_disc(n, src, dst);
    hanoi(n - 1, via, dst, src);
}

fn main() {
    let text = env::args().nth(1).unwrap_or("3".into());
    let n: u32 = text.parse().unwrap_or(0);
    if n < 1 || n > 64 {
        eprintln!("Give 1 to 64 discs.");
        process::exit(1);
    }
    let total = u64::MAX >> (64 - n);
    println!("moves: {total}");
    hanoi(n, 'A', 'C', 'B');
}

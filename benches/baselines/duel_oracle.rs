//! An independent exact solver for the built-in duel, by plain memoised recursion.
//! Build: rustc -O duel_oracle.rs
//! Use:   duel_oracle LEVEL  P_HEALTH P_MIN P_MAX  M_HEALTH M_MIN M_MAX  player|monster  best|normal|random [FLEE_CHANCE]
//! Prints the chance to win, then the value of each opening attack; states visited go to stderr.

const NAMES: [&str; 5] = ["normal", "special", "magic", "stun", "block"];
const FACTOR: [i32; 5] = [1, 2, 3, 1, 0];
const STUN: usize = 3;
const BLOCK: usize = 4;

#[derive(Clone, Copy)]
struct State {
    health: [i32; 2],
    left: [u8; 2], // bit a-1: attack a is unspent
    stunned: [bool; 2],
    streak: u8,
}

struct Duel {
    max: [i32; 2],
    roll: [(i32, i32); 2],
    first: usize,
    policy: String,
    flee: f64,
    memo: Vec<f64>,
    states: u64,
}

fn options(left: u8) -> impl Iterator<Item = usize> + Clone {
    (0..5).filter(move |&a| a == 0 || left & (1 << (a - 1)) != 0)
}

impl Duel {
    fn value(&mut self, s: State) -> f64 {
        let mut key = s.health[0] as usize * (self.max[1] as usize + 1) + s.health[1] as usize;
        key = (key * 16 + s.left[0] as usize) * 16 + s.left[1] as usize;
        key = (key * 3 + s.streak as usize) * 2 + s.stunned[self.first] as usize;
        if self.memo[key] >= 0.0 {
            return self.memo[key];
        }
        let offered = if s.stunned[0] || self.policy == "normal" { 0 } else { s.left[0] };
        let (mut best, mut sum, mut n) = (0.0f64, 0.0, 0.0);
        for a in options(offered) {
            let v = self.act(s, a, 0, [0, 0]);
            best = best.max(v);
            sum += v;
            n += 1.0;
        }
        self.states += 1;
        self.memo[key] = if self.policy == "random" { sum / n } else { best };
        self.memo[key]
    }

    /// The rest of a turn in which the player chose `chosen`, after `done` of its two actions.
    fn act(&mut self, mut s: State, chosen: usize, done: usize, dealt: [i32; 2]) -> f64 {
        if done == 2 {
            let streak = if dealt[0] > dealt[1] { s.streak + 1 } else { 0 };
            s.streak = streak.min(2);
            let stay = self.value(s);
            return if streak >= 3 { self.flee + (1.0 - self.flee) * stay } else { stay };
        }
        let me = (self.first + done) % 2;
        if s.stunned[me] {
            s.stunned[me] = false;
            return self.act(s, chosen, done + 1, dealt);
        }
        let (mut sum, mut n) = (0.0, 0.0);
        for a in options(s.left[me]).filter(|&a| me == 1 || a == chosen) {
            for r in self.roll[me].0..=self.roll[me].1 {
                let (mut t, mut dealt) = (s, dealt);
                if a > 0 {
                    t.left[me] &= !(1 << (a - 1));
                }
                dealt[me] = r * FACTOR[a];
                t.health[1 - me] -= dealt[me];
                t.stunned[1 - me] |= a == STUN;
                if a == BLOCK {
                    t.health[me] = (t.health[me] + 2 * r).min(self.max[me]);
                }
                n += 1.0;
                sum += if t.health[1 - me] > 0 {
                    self.act(t, chosen, done + 1, dealt)
                } else {
                    (me == 0) as u8 as f64
                };
            }
        }
        sum / n
    }
}

fn main() {
    let arg: Vec<String> = std::env::args().skip(1).collect();
    let n: Vec<i32> = arg[..7].iter().map(|a| a.parse().unwrap()).collect();
    let unlocked = |level: i32| ((1u16 << level.min(4)) - 1) as u8;
    let mut duel = Duel {
        max: [n[1], n[4]],
        roll: [(n[2], n[3]), (n[5], n[6])],
        first: (arg[7] == "monster") as usize,
        policy: arg[8].clone(),
        flee: arg.get(9).map_or(0.5, |f| f.parse().unwrap()),
        memo: vec![-1.0; (n[1] as usize + 1) * (n[4] as usize + 1) * 256 * 6],
        states: 0,
    };
    let start = State {
        health: duel.max,
        left: [unlocked(n[0]), unlocked(n[0] - 1)],
        stunned: [false; 2],
        streak: 0,
    };
    print!("{:.12}", duel.value(start));
    if duel.policy == "best" {
        for a in options(start.left[0]) {
            print!(" {}={:.12}", NAMES[a], duel.act(start, a, 0, [0, 0]));
        }
    }
    println!();
    eprintln!("states {}", duel.states);
}

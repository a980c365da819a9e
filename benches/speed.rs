//! Speed, with criterion. Where a limit is set on a median or a percentile of many different
//! cases, that figure is what is reported, in place of the mean.

use std::hint::black_box;
use std::time::Instant;

use criterion::{Criterion, Throughput};
use quarterbox::workbench::{Caves, Demo, Monitor, Puzzler};

const CLASSIC: &str = include_str!("../src/games/rockfall/deal/caves/classic.bd");

/// Times `work` on each of `cases`, and reports the time that `percent` of them stay within.
fn percentile<T>(
    criterion: &mut Criterion,
    name: &str,
    (percent, cases): (usize, u64),
    mut work: impl FnMut(u64) -> T,
) {
    let mut measure = || {
        let timed = (0..cases).map(|case| {
            let start = Instant::now();
            black_box(work(case));
            start.elapsed()
        });
        let mut times: Vec<_> = timed.collect();
        times.sort_unstable();
        times[times.len() * percent / 100]
    };
    let mut group = criterion.benchmark_group(format!("p{percent}"));
    // Each sample measures once whatever it is asked for, so the least warm-up will do.
    group.sample_size(10).warm_up_time(std::time::Duration::from_nanos(1));
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|rounds| measure().mul_f64(rounds as f64))
    });
}

fn puzzles(criterion: &mut Criterion) {
    for (game, option) in
        [("colorsort", "colors=12"), ("bananas", "level=10"), ("pinstrike", "difficulty=hardest")]
    {
        let puzzler = Puzzler::new(game, option);
        let deals: Vec<_> = (0..201).map(|index| puzzler.deal(index)).collect();
        percentile(criterion, &format!("deal {game}"), (50, 201), |index| puzzler.deal(index));
        percentile(criterion, &format!("solve {game}"), (50, 201), |index| {
            puzzler.solve(&deals[index as usize])
        });
    }
}

fn frames(criterion: &mut Criterion) {
    let games = [
        ("rockfall", "rules=basic"),
        ("rockfall", "rules=classic"),
        ("bananas", "level=10"),
        ("colorsort", "colors=8"),
        ("hexaflare", "level=1"),
        ("hexaflare", "mode=versus"),
        ("pinstrike", "difficulty=hardest"),
    ];
    for ((game, option), players) in games.into_iter().flat_map(|game| [(game, 1), (game, 2)]) {
        let mut demo = Demo::new(game, option, players);
        percentile(
            criterion,
            &format!("tick and draw {game} {option} {players}up"),
            (99, 3600),
            |_| demo.tick_and_draw(),
        );
    }
    for (width, height, scanlines, turns) in
        [(1920, 1080, false, 0), (1920, 1080, true, 1), (3840, 2160, false, 0)]
    {
        let (mut demo, mut monitor) = (
            Demo::new("rockfall", "rules=basic", 1),
            Monitor::new(width, height, scanlines, turns),
        );
        let name =
            format!("tick, draw and scale {width}x{height} scanlines={scanlines} turns={turns}");
        percentile(criterion, &name, (99, 600), |_| {
            demo.tick_and_draw();
            monitor.show(&demo);
        });
    }
}

fn caves(criterion: &mut Criterion) {
    const QUARRY_ROAD: u32 = 19;
    let mut group = criterion.benchmark_group("caves");
    let classic = Caves::read(CLASSIC.as_bytes());
    group.throughput(Throughput::Elements(1000));
    group.bench_function("steps of a 40x22 cave", |bencher| {
        bencher.iter(|| classic.idle(QUARRY_ROAD, 1000))
    });
    for copies in [5, 50] {
        let file = CLASSIC.repeat(copies);
        group.throughput(Throughput::Bytes(file.len() as u64));
        group.bench_function(format!("read {} caves", 20 * copies), |bencher| {
            bencher.iter(|| Caves::read(file.as_bytes()))
        });
    }
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    puzzles(&mut criterion);
    frames(&mut criterion);
    caves(&mut criterion);
    criterion.final_summary();
}

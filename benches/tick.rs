//! How fast games are played without a window: one tick, whole games, and seeking in a replay.

mod hour;

use criterion::{BatchSize, Criterion, Throughput};
use minowell::{
    game::Tick,
    record::{Replay, Simulation},
    rules::MAX_BOARDS,
};

use hour::HOUR;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("tick");

    const TICKS: u32 = 10_000;
    let short = hour::game(TICKS);
    group.throughput(Throughput::Elements(TICKS.into())).bench_function("10,000 ticks, none skipped", |bencher| {
        let run = |game: &mut Simulation| (0..TICKS).for_each(|_| game.world.run_schedule(Tick));
        bencher.iter_batched_ref(|| Simulation::new(&short), run, BatchSize::PerIteration);
    });
    // A thousand elements a second is real time.
    for (name, ticks) in [("sim, six minutes", HOUR / 10), ("sim, one hour", HOUR)] {
        let record = hour::game(ticks);
        group.throughput(Throughput::Elements(ticks.into()));
        group.bench_function(name, |bencher| bencher.iter(|| Simulation::played(&record).result()));
    }
    let mut round = hour::game(HOUR / 10);
    round.boards = vec![round.first().clone(); MAX_BOARDS];
    group.throughput(Throughput::Elements(round.until.into()));
    group.bench_function("sim, six minutes of eight boards", |bencher| {
        bencher.iter(|| Simulation::played(&round).now())
    });
    group.finish();

    let mut replay = Replay::new(hour::game(HOUR));
    Replay::load(&hour::game(HOUR), |part| {
        replay.add(part);
        true
    });
    criterion.bench_function("seek in one hour, furthest from a keyframe", |bencher| {
        bencher.iter(|| replay.snapshot_at(HOUR - 1));
    });
    criterion.final_summary();
}

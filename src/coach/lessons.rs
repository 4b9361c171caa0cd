//! The lessons, read from their data, and what it takes to pass one.

use std::sync::{Arc, LazyLock};

use serde::Deserialize;

use super::{Key, Moment, harm::covered_cells, timed_inputs};
use crate::{
    files::{assets, modes::Catalogue},
    game::Snapshot,
    position::Stack,
    record::{fumen::Diagram, position, words},
    rules::{Rules, Timed, Within, keywords},
};

keywords! {
    /// A group of lessons.
    pub enum Chapter {
        Stacking = "stacking",
        Spins = "spins",
        Further = "further",
        /// Its lessons follow the rules of Master.
        Master = "master",
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum ClearKind {
    Four,
    Mini,
    SpinSingle,
    SpinDouble,
    SpinTriple,
}

/// All that must hold when the last piece has locked.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct LessonGoal {
    lines: u32,
    clears: Vec<ClearKind>,
    combo: u32,
    perfect: bool,
    /// No empty cell is left covered.
    clean: bool,
    /// No finesse fault was made.
    faultless: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonEntry {
    id: String,
    chapter: Chapter,
    #[serde(default)]
    board: String,
    queue: String,
    goal: LessonGoal,
    /// The keys for each piece.
    solution: Vec<String>,
    /// The solution as a record's inputs, where its timing matters.
    inputs: Option<String>,
    level: Option<Within<0, 999>>,
}

/// One lesson: its position, its goal and its solution.
pub struct Lesson {
    pub id: String,
    pub chapter: Chapter,
    pub start: Moment,
    /// The keys for each piece. A lesson gives as many pieces as its solution takes.
    pub solution: Vec<Vec<Key>>,
    /// The solution, at a pace that the eye can follow.
    pub inputs: Vec<Timed>,
    goal: LessonGoal,
}

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        lesson: Vec<LessonEntry>,
    }

    let file: File = assets::data("lessons/lessons.toml");
    file.lesson.into_iter().map(Lesson::of).collect::<Result<_, _>>().expect("lessons are tested")
});

pub fn lessons() -> &'static [Lesson] {
    &LESSONS
}

/// The rules of Master, in which a piece locks only when it is told to.
fn patient_master() -> Result<Rules, String> {
    let mut rules = Rules::clone(&Catalogue::built_in().find("master")?.rules);
    for delays in rules.frames.iter_mut().flat_map(|frames| &mut frames.delays) {
        delays.lock = Within::clamped(u32::MAX);
    }
    Ok(rules)
}

impl Lesson {
    fn of(
        LessonEntry { id, chapter, board, queue, goal, solution, inputs, level }: LessonEntry,
    ) -> Result<Self, String> {
        let keys = |piece: &String| piece.split_whitespace().map(str::parse).collect::<Result<Vec<Key>, _>>();
        let solution = solution.iter().map(keys).collect::<Result<Vec<_>, _>>()?;
        let inputs = inputs.map_or_else(|| Ok(timed_inputs(solution.concat())), |inputs| words::parse(&inputs))?;
        let mut rules = if chapter == Chapter::Master { patient_master()? } else { (*super::practice_rules()).clone() };
        rules.levels.lowest = level.unwrap_or(rules.levels.lowest);
        // Hold would bring in a piece from beyond the lesson's own.
        rules.moves.hold = solution.iter().flatten().any(|&key| key == Key::Hold);
        let rows: Vec<String> = board.split_whitespace().map(String::from).collect();
        let blocks = position::parse_board(&rows, &rules)?;
        let queue = position::parse_queue(&queue, &rules)?;
        let start = Moment::first(Arc::new(rules), 0, Diagram { blocks, queue, hold: None });
        Ok(Self { id, chapter, start, solution, inputs, goal })
    }

    pub fn is_over(&self, board: &Snapshot) -> bool {
        board.state.tally.pieces as usize >= self.solution.len()
    }

    pub fn is_passed(&self, board: &Snapshot) -> bool {
        let goal = &self.goal;
        let tally = &board.state.tally;
        let times = |kind: &ClearKind| match kind {
            ClearKind::Four => tally.plain_clears[3],
            ClearKind::Mini => tally.mini_spins,
            ClearKind::SpinSingle => tally.spins[1],
            ClearKind::SpinDouble => tally.spins[2],
            ClearKind::SpinTriple => tally.spins[3],
        };
        self.is_over(board)
            && tally.lines >= goal.lines
            && tally.best_combo >= goal.combo
            && goal.clears.iter().all(|kind| times(kind) > 0)
            && (!goal.perfect || tally.perfect_clears > 0)
            && (!goal.clean || covered_cells(&Stack::from_blocks(&board.blocks)) == 0)
            && (!goal.faultless || tally.faults == 0)
    }
}

//! The ten levels: how far each looks, how it judges, what it likes, how it slips and how fast it plays.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{
    Budget, Network, Weights, search,
    style::{Style, Styled},
};
use crate::{
    files::assets,
    position::{Holding, Moveset, Position, Spot},
    rules::{Stream, Ticks, Within},
};

/// The number of a bot's level.
pub type LevelNumber = Within<1, 10>;

/// How one of the ten bots plays. `assets/bot/levels.toml` explains the fields.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pieces_a_minute: Within<1, 1000>,
    skill: Skill,
    depth: usize,
    nodes: u32,
    #[serde(default)]
    selective: bool,
    slip_one_in: Option<u32>,
    #[serde(default)]
    style: Style,
}

/// What a level can do. Each skill includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Skill {
    Drops,
    Hold,
    Tucks,
    Spins,
}

impl Level {
    pub fn numbered(number: LevelNumber) -> &'static Self {
        #[derive(Deserialize)]
        struct File {
            levels: [Level; 10],
        }
        static FILE: LazyLock<File> = LazyLock::new(|| assets::data("bot/levels.toml"));
        &FILE.levels[number.get() as usize - 1]
    }

    pub fn ticks_a_piece(&self) -> Ticks {
        60_000 / self.pieces_a_minute.get()
    }

    /// The placements that this level would make, in the order that it would try them.
    pub fn choose(&self, position: &Position, chance: &mut Stream, is_cancelled: &dyn Fn() -> bool) -> Vec<Spot> {
        let position = Position {
            holding: if self.skill < Skill::Hold { Holding::Never } else { position.holding },
            moveset: Moveset { half_turn: false, drops_only: self.skill < Skill::Tucks, ..position.moveset },
            ..position.clone()
        };
        let budget =
            Budget { depth: self.depth, is_selective: self.selective, is_cancelled, ..Budget::nodes(self.nodes) };
        let choices = match self.skill {
            Skill::Spins => search(&position, &Styled(Network::for_rules(&position.rules), &self.style), budget),
            _ => search(&position, &Styled(Weights::plain(), &self.style), budget),
        };
        let mut spots: Vec<_> = choices.iter().map(|choice| choice.spot).collect();
        if spots.is_empty() {
            // Only a tuck is left, and it is taken.
            return Position { moveset: Moveset { drops_only: false, ..position.moveset }, ..position }.legal_spots();
        }
        if self.slip_one_in.is_some_and(|pieces| chance.below(pieces) == 0) {
            let slip = slip(&spots, chance);
            spots[..=slip].rotate_right(1);
        }
        spots
    }
}

/// The place in the ranking of a placement that is made by mistake. A person lets go one column early or late, or
/// overlooks the best place for one that is nearly as good.
fn slip(ranked: &[Spot], chance: &mut Stream) -> usize {
    let best = ranked[0];
    let is_beside = |spot: &Spot| (spot.kind, spot.facing) == (best.kind, best.facing) && spot.x.abs_diff(best.x) == 1;
    match ranked.iter().position(is_beside) {
        Some(misdrop) if chance.below(2) == 0 => misdrop,
        _ => (1 + chance.below(3) as usize).min(ranked.len() - 1),
    }
}

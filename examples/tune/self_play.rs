//! Plays the network against itself, and works out what each state turned out to be worth.
//!
//! A side plans a few pieces and plays the whole plan, and only the state at its end is a sample. The network thus
//! learns exactly the states that a search ends on. Were every state of a game a sample, it would trust ugly fields,
//! because a search builds them only when it has seen the pieces that repair them.

use minowell::{
    bot::{Budget, DuelSide, Judge, Network, Outlook, State, search},
    position::{COLUMNS, Kind, Playfield, Spot, Stack},
    rules::{Attacks, GridPos, Rules, Stream},
};

use crate::learner::Sample;

/// What losing costs, in rows of attack.
const LOSS: f32 = -30.0;
/// How much of a target comes from what really followed the next state, and not from the network's view of it.
const TRACE: f32 = 0.55;
/// Plans are turned into samples this many at a time.
const STRETCH: usize = 48;

#[derive(Default)]
pub struct Tally {
    pub pieces: u64,
    pub attack: u64,
    pub losses: u64,
}

/// A plan that has been played.
struct PlayedPlan {
    reward: f32,
    discount: f32,
    end: Sample,
}

pub struct Player<'a> {
    rules: &'a Rules,
    side: DuelSide,
    steps: Vec<PlayedPlan>,
}

impl<'a> Player<'a> {
    pub fn new(rules: &'a Rules, chance: &mut Stream) -> Self {
        // The top bit keeps these games apart from those of `bot match`, whose seeds are at most 2⁵³.
        let mut side = DuelSide::new(rules, 1 << 63 | u64::from(chance.below(u32::MAX)));
        side.deal();
        side.position.hold = side.position.queue.pop();
        Self { rules, side, steps: Vec::new() }
    }

    pub fn receive(&mut self, attacks: Attacks) {
        self.side.receive(attacks);
    }

    /// Plans and plays `budget.depth` pieces, and returns the attacks that they sent.
    pub fn play(
        &mut self,
        network: &Network,
        budget: Budget,
        chance: &mut Stream,
        samples: &mut Vec<Sample>,
        tally: &mut Tally,
    ) -> Vec<Attacks> {
        // Half the plans end where the previews do, and the rest with some in sight, as inner nodes of a search do.
        let shown = budget.depth + chance.below(8).saturating_sub(3) as usize;
        while self.side.position.queue.len() < shown || self.side.position.bag.count() == 1 {
            self.side.deal();
        }
        let choices = search(&self.side.position, network, budget);
        let Some(choice) = choices.first().filter(|choice| choice.line.len() == budget.depth) else {
            self.hand_over(LOSS, samples);
            tally.losses += 1;
            *self = Self::new(self.rules, chance);
            return Vec::new();
        };

        let (mut state, mut attacks) = (State::of(&self.side.position), Vec::new());
        let (mut reward, mut discount) = (0.0, 1.0);
        for &spot in choice.line.iter() {
            let lifted = Spot { y: spot.y + state.playfield.unseen as u8, ..spot };
            let outcome = state.play(spot, self.side.position.queue.first().copied(), &self.side.position.rules);
            self.side.play(lifted).expect("the search plans only legal moves");
            reward += discount * network.reward(&outcome);
            discount *= Network::DISCOUNT;
            attacks.push(outcome.attacks);
            tally.attack += u64::from(outcome.attack());
            tally.pieces += 1;
        }
        let outlook = Outlook::new(&self.side.position.queue, self.side.position.bag);
        let worth = network.worth(&state, &outlook);
        if self.steps.len() == STRETCH {
            self.hand_over(reward + discount * worth, samples);
        }
        self.steps.push(PlayedPlan { reward, discount, end: Sample { state, outlook, target: worth } });
        attacks
    }

    /// `target` is what followed the last step.
    fn hand_over(&mut self, mut target: f32, samples: &mut Vec<Sample>) {
        for PlayedPlan { reward, discount, end } in self.steps.drain(..).rev() {
            let (sample, worth) = (Sample { target, ..end }, end.target);
            target = reward + discount * (TRACE * target + (1.0 - TRACE) * worth);
            samples.extend([sample, mirrored(sample)]);
        }
    }
}

/// The game is all but the same in a mirror, so each sample teaches its reflection too.
fn mirrored(Sample { state, outlook, target }: Sample) -> Sample {
    let mirror = |kind: Option<Kind>| kind.map(Kind::mirrored);
    let stack =
        Stack::from_fn(|GridPos { x, y }| state.playfield.stack.is_solid(GridPos::new(COLUMNS as i32 - 1 - x, y)));
    let mut heights = state.heights;
    heights.reverse();
    Sample {
        state: State {
            playfield: Playfield { stack, ..state.playfield },
            columns: stack.columns(),
            heights,
            spare: mirror(state.spare),
            ..state
        },
        outlook: Outlook { next: mirror(outlook.next), after_next: mirror(outlook.after_next), ..outlook },
        target,
    }
}

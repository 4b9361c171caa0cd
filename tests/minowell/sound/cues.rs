//! Which effects an event plays, and how loudly.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy, window::WindowFocused};
use minowell::{
    audio::{
        self, Volumes,
        cues::Cue,
        music::Music,
        synth::amplitude,
        tracks::{EFFECTS_PEAK, MUSIC_PEAK},
    },
    game::{AudioEvent, BoardOf, GameEvent, Sound},
    play::{Automatic, Silent},
    record::Simulation,
    rules::{Clear, Within},
    store::settings::{AudioSettings, Settings},
    theme,
};
use serde_json::json;

use super::BIGGEST_CLEAR;
use crate::helpers::{game, record};

struct Ears(App);

impl Ears {
    fn new() -> Self {
        let mut app = App::new();
        app.init_resource::<Settings>()
            .add_plugins((MinimalPlugins, theme::plugin, audio::plugin))
            .add_message::<GameEvent>()
            .add_message::<AudioEvent>()
            .add_message::<WindowFocused>()
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(30)));
        Self(app)
    }

    fn settings(&mut self) -> Mut<'_, Settings> {
        self.0.world_mut().resource_mut()
    }

    /// The cues of the frame in which these sounds are made.
    fn hear_from(&mut self, board: Option<Entity>, sounds: &[Sound]) -> Vec<Cue> {
        self.0.world_mut().write_message_batch(sounds.iter().map(|&sound| AudioEvent { board, sound }));
        self.0.update();
        self.0.world_mut().resource_mut::<Messages<Cue>>().drain().collect()
    }

    fn hear(&mut self, sounds: &[Sound]) -> Vec<Cue> {
        self.hear_from(None, sounds)
    }

    /// A round's boards, each of them a bot's or a person's.
    fn round<const BOARDS: usize>(&mut self, are_bots: [bool; BOARDS]) -> [Entity; BOARDS] {
        let round = self.0.world_mut().spawn_empty().id();
        are_bots.map(|is_bot| {
            let mut board = self.0.world_mut().spawn(BoardOf(round));
            if is_bot {
                board.insert(Automatic);
            }
            board.id()
        })
    }

    fn hear_one(&mut self, board: Entity, sound: Sound) -> Vec<Cue> {
        self.hear_from(Some(board), &[sound])
    }

    /// The decibels of effects and of music.
    fn levels(&mut self) -> [Option<i32>; 2] {
        let effects = self.hear(&[Sound::Fix]).first().and(self.0.world().resource::<Volumes>().effects);
        [effects, self.0.world().resource::<Music>().volume].map(|volume| volume.map(|volume| volume.0.round() as i32))
    }
}

fn names(cues: Vec<Cue>) -> Vec<&'static str> {
    cues.iter().map(|cue| cue.effect).collect()
}

#[test]
fn a_sound_is_cued_in_the_frame_of_its_event_and_once_however_many_boards_make_it() {
    let sounds = [Sound::Begin, Sound::Begin, Sound::Fix, Sound::LineCleared(Clear::plain(1))];
    assert_eq!(names(Ears::new().hear(&sounds)), ["begin", "fix", "line-cleared"]);
}

#[test]
fn a_longer_combo_is_higher_and_louder() {
    let mut ears = Ears::new();
    let combos: Vec<Cue> =
        (1..=11).map(|combo| ears.hear(&[Sound::LineCleared(Clear { combo, ..Clear::plain(1) })])[1]).collect();
    assert!(combos.is_sorted_by(|less, more| less.semitones < more.semitones && less.volume < more.volume));
    assert_eq!(ears.hear(&[Sound::LineCleared(BIGGEST_CLEAR)])[1], combos[10]);
}

#[test]
fn each_volume_acts_on_its_own_sounds_and_mute_on_all() {
    let mut ears = Ears::new();
    let cases = [
        ([100, 100, 60], false, [Some(0), Some(-7)]),
        ([100, 50, 50], false, [Some(-9), Some(-9)]),
        ([100, 100, 100], false, [Some(-3), Some(-3)]),
        ([50, 100, 50], false, [Some(-9), Some(-18)]),
        ([100, 0, 100], false, [None, Some(0)]),
        ([100, 100, 0], false, [Some(0), None]),
        ([0, 100, 100], false, [None, None]),
        ([100, 100, 100], true, [None, None]),
    ];
    for (percents, muted, levels) in cases {
        let [master, effects, music] = percents.map(Within::clamped);
        ears.settings().audio = AudioSettings { master, effects, music, muted };
        assert_eq!(ears.levels(), levels);
    }
}

#[test]
fn losing_the_focus_silences_everything_but_not_having_had_it_does_not() {
    let mut ears = Ears::new();
    for (focused, is_heard) in [(false, true), (true, true), (false, false), (true, true)] {
        ears.0.world_mut().write_message(WindowFocused { window: Entity::PLACEHOLDER, focused });
        assert_eq!(ears.levels().map(|level| level.is_some()), [is_heard; 2]);
    }
}

#[test]
fn of_a_bot_only_clears_and_garbage_are_heard_and_quietly() {
    let mut ears = Ears::new();
    let bot = ears.0.world_mut().spawn(Automatic).id();
    let sounds = [Sound::Garbage, Sound::Move, Sound::Fix, Sound::LineCleared(Clear::plain(2)), Sound::Goal];
    let (its, own) = (ears.hear_from(Some(bot), &sounds), ears.hear(&sounds));
    assert!(its[0].volume.0 < own[0].volume.0 - 6.0);
    assert_eq!(names(its), ["garbage", "line-cleared-2"]);
}

#[test]
fn a_round_between_two_people_ends_with_the_winners_sound() {
    assert_eq!(names(Ears::new().hear(&[Sound::GameOver, Sound::Goal])), ["goal"]);
}

#[test]
fn no_setting_of_the_volumes_clips_and_each_slider_only_ever_gets_louder() {
    let gains = |[master, effects, music]: [u32; 3]| {
        let [master, effects, music] = [master, effects, music].map(Within::clamped);
        let volumes = Volumes::of(&AudioSettings { master, effects, music, muted: false });
        let gain = |volume: Option<kira::Decibels>| volume.map_or(0.0, |volume| amplitude(volume.0));
        (gain(volumes.effects), gain(volumes.music), volumes.effects_ceiling())
    };
    let steps = || (10..=100).step_by(10);
    for (master, effects, music) in steps().flat_map(|a| steps().flat_map(move |b| steps().map(move |c| (a, b, c)))) {
        let (of_effects, of_music, ceiling) = gains([master, effects, music]);
        assert!(ceiling >= EFFECTS_PEAK && of_effects * ceiling + of_music * MUSIC_PEAK < 1.0001);
        assert!(gains([master - 10, effects, music]).0 < of_effects);
        assert!(gains([master, effects - 10, music]).0 < of_effects);
        assert!(gains([master, effects, music - 10]).1 < of_music);
    }
}

#[test]
fn of_seven_bots_one_is_heard_at_a_time() {
    let mut ears = Ears::new();
    let bots = ears.round([true; 7]);
    let clear = [Sound::LineCleared(Clear::plain(1))];
    assert_eq!(bots.map(|bot| ears.hear_from(Some(bot), &clear).len()), [1, 0, 0, 0, 0, 0, 0]);
    (0..70).for_each(|_| ears.0.update());
    assert_eq!([bots[3], bots[0]].map(|bot| ears.hear_from(Some(bot), &clear).len()), [1, 0]);
}

#[test]
fn a_silent_round_is_never_heard() {
    let mut ears = Ears::new();
    let [board, rival] = ears.round([true, false]);
    let round = ears.0.world().get::<BoardOf>(board).unwrap().0;
    ears.0.world_mut().entity_mut(round).insert(Silent);
    assert_eq!(ears.hear_from(Some(board), &[Sound::Begin, Sound::LineCleared(BIGGEST_CLEAR), Sound::Garbage]), []);
    assert_eq!(ears.hear_one(board, Sound::Attack { to: rival, rows: 4 }), []);
    assert_eq!(ears.hear_one(board, Sound::KnockOut), []);
}

#[test]
fn attacks_and_cancels_are_heard_when_they_concern_a_person() {
    let mut ears = Ears::new();
    let [person, bot, other_bot] = ears.round([false, true, true]);
    let attack = |to, rows| Sound::Attack { to, rows };
    assert_eq!(names(ears.hear_one(person, attack(bot, 1))), ["attack"]);
    assert_eq!(names(ears.hear_one(person, attack(bot, 4))), ["big-attack"]);
    assert_eq!(names(ears.hear_one(person, Sound::Cancel)), ["cancel"]);
    let incoming = ears.hear_one(bot, attack(person, 1));
    assert!(incoming[0].effect == "attack" && incoming[0].semitones < 0 && incoming[0].volume.0 < 0.0);
    assert_eq!(ears.hear_one(bot, attack(other_bot, 4)), []);
    assert_eq!(ears.hear_one(bot, Sound::Cancel), []);
}

#[test]
fn a_board_that_tops_out_among_rivals_is_knocked_out() {
    let top_out = json!({"inputs": "5:top-out"});
    let round = Simulation::played(&record(json!({"boards": [{}, top_out], "until": 10})));
    assert_eq!(round.sounds, [vec![Sound::Begin, Sound::Goal], vec![Sound::Begin, Sound::GameOver, Sound::KnockOut]]);
    assert_eq!(game("sprint").inputs("5:top-out").at(10).sounds, ["begin", "game-over"]);

    let mut ears = Ears::new();
    let [_, bot] = ears.round([false, true]);
    assert_eq!(names(ears.hear_from(Some(bot), &round.sounds[1])), ["knock-out"]);
}

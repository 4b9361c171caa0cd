//! Which files an event plays, how loudly, and what playing them leaves behind.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy, window::WindowFocused};
use bevy_kira_audio::AudioInstance;
use minowell::{
    audio::{self, cues::Cue, effects::Effects, music::Music},
    game::{AudioEvent, Sound},
    play::Automatic,
    rules::{Clear, Within},
    store::settings::Settings,
};

use super::BIGGEST_CLEAR;

struct Ears(App);

impl Ears {
    fn new() -> Self {
        let mut app = App::new();
        app.add_plugins((MinimalPlugins, AssetPlugin::default(), audio::plugin))
            .add_message::<AudioEvent>()
            .add_message::<WindowFocused>()
            .init_resource::<Settings>()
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

    /// The decibels of effects and of music.
    fn levels(&mut self) -> [Option<i32>; 2] {
        let effects = self.hear(&[Sound::Fix]).first().map(|cue| cue.volume);
        [effects, self.0.world().resource::<Music>().volume].map(|volume| volume.map(|volume| volume.0.round() as i32))
    }
}

fn files(cues: Vec<Cue>) -> Vec<&'static str> {
    cues.iter().map(|cue| cue.file).collect()
}

#[test]
fn a_sound_is_cued_in_the_frame_of_its_event_and_once_however_many_boards_make_it() {
    let sounds = [Sound::Begin, Sound::Begin, Sound::Fix, Sound::LineCleared(Clear::plain(1))];
    assert_eq!(files(Ears::new().hear(&sounds)), ["begin", "fix", "line-cleared"]);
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
        ([100, 100, 100], false, [Some(0), Some(0)]),
        ([50, 100, 50], false, [Some(-9), Some(-18)]),
        ([100, 0, 100], false, [None, Some(0)]),
        ([100, 100, 0], false, [Some(0), None]),
        ([0, 100, 100], false, [None, None]),
        ([100, 100, 100], true, [None, None]),
    ];
    for (percents, muted, levels) in cases {
        let [master, effects, music] = percents.map(Within::clamped);
        ears.settings().audio = minowell::store::settings::AudioSettings { master, effects, music, muted };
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
    assert_eq!(files(its), ["garbage", "line-cleared-2"]);
}

#[test]
fn a_round_between_two_people_ends_with_the_winners_sound() {
    assert_eq!(files(Ears::new().hear(&[Sound::GameOver, Sound::Goal])), ["goal"]);
}

/// It holds on any machine: with no device the effects are dropped, and with one each sound is forgotten once played.
#[test]
fn sounds_leave_nothing_behind_with_or_without_a_device() {
    let mut ears = Ears::new();
    ears.settings().audio.master = Within::clamped(1);
    ears.settings().audio.music = Within::clamped(0);
    ears.0.add_plugins(audio::device_plugin);
    ears.hear(&[Sound::Move]);
    let playing = |ears: &Ears| ears.0.world().resource::<Assets<AudioInstance>>().len();
    assert_eq!(playing(&ears), usize::from(ears.0.world().contains_resource::<Effects>()));
    crate::helpers::wait_for("the sound to be forgotten", || {
        ears.hear(&[]);
        (playing(&ears) == 0).then_some(())
    });
}

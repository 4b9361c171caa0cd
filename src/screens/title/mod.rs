//! The first screen, with a bot playing beside the menu.

mod page;

use bevy::prelude::*;

use super::{
    game,
    saves::{self, OpenSave},
};
use crate::{
    app::{
        frame::FrameSystems,
        pace::{Pace, Scenery},
        states::{RoundState, Screen},
    },
    files::modes,
    game::{Phase, Start},
    play::{OpenRound, Silent},
    record::{Driver, Record},
    rules::Within,
    store::{Database, GameId, Save, StoreError, StoreJobs, StoreQuery, saving_recovered},
    theme::FieldPicture,
    ui::{AppScreenExt, ScreenData, Ui, is_showing},
};

/// At this level the bot plays handsomely, and slowly enough to be followed.
const BOT_LEVEL: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Title>()
        .add_screen::<Title, _>(page::page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Title), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(is_showing::<Title>)))
        .add_systems(Update, keep_bot_playing.run_if(is_showing::<Title>).in_set(FrameSystems::Receive));
}

/// What the title screen offers to continue.
#[derive(Resource, Default)]
struct Title {
    /// The unfinished games, newest first.
    saves: Vec<Save>,
    /// The field of the newest of them.
    newest_field: Option<FieldPicture>,
}

impl ScreenData for Title {
    const SCREEN: Screen = Screen::Title;
}

#[derive(Event, Clone, Copy)]
enum TitleAction {
    Continue(GameId),
    Quit,
}

fn act(action: On<TitleAction>, mut store: StoreJobs, mut exit: MessageWriter<AppExit>) {
    match *action {
        TitleAction::Continue(id) => store.fetch(OpenSave(id), game::resume),
        TitleAction::Quit => {
            exit.write(AppExit::Success);
        }
    }
}

fn load(mut store: StoreJobs) {
    store.load(ReadTitle, show_saves);
}

fn show_saves(In(loaded): In<Title>, mut title: ResMut<Title>) {
    *title = loaded;
}

/// Reads the unfinished games.
struct ReadTitle;

impl StoreQuery for ReadTitle {
    type Answer = Title;

    fn run(self, database: &Database) -> Result<Title, StoreError> {
        let saves = database.saves()?;
        let newest_field = saves.first().and_then(|save| saves::picture(database, save.id));
        Ok(Title { saves, newest_field })
    }
}

/// Starts the bot's game, and starts another when that is lost. It plays only where it can be seen, and may move.
fn keep_bot_playing(
    ui: Ui,
    rounds: Query<Entity, With<Silent>>,
    phases: Query<&Phase>,
    scenery: Res<Scenery>,
    pace: Res<Pace>,
    mut commands: Commands,
) {
    let may_move = *scenery == Scenery::Moving && !ui.settings.video.reduced_motion && !pace.is_warming_up();
    let is_wanted = may_move && page::room_for_field(&ui).is_some();
    if let Ok(round) = rounds.single() {
        if !is_wanted || phases.iter().any(|phase| phase.end().is_some()) {
            commands.entity(round).despawn();
        }
    } else if is_wanted {
        let mut record =
            Record::new(modes::VERSUS, Start::new(modes::versus().rules.clone(), rand::random::<u32>().into()));
        record.boards[0].driver = Driver::Bot(Within::clamped(BOT_LEVEL));
        let bundle = (Silent, DespawnOnExit(Screen::Title));
        commands.queue(OpenRound {
            record,
            snapshot: None,
            people: Some(Vec::new()),
            state: RoundState::Running,
            bundle,
        });
    }
}

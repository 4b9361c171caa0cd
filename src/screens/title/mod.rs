//! The first screen, with a bot playing beside the menu.

mod page;

use bevy::prelude::*;

use super::{
    game,
    saves::{OpenSave, ShownSave},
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
    store::{Database, GameId, StoreError, StoreJobs, StoreQuery, saving_recovered, settings::Settings},
    text::player::Player,
    theme::FieldPicture,
    ui::{AppScreenExt, Focus, ScreenData, Ui, is_showing},
};

/// At this level the bot plays handsomely, and slowly enough to be followed.
const BOT_LEVEL: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Title>()
        .add_screen::<Title, _>(page::page)
        .add_observer(act)
        .add_systems(OnEnter(Screen::Title), load)
        .add_systems(Update, load.run_if(saving_recovered.and_then(is_showing::<Title>)))
        .add_systems(
            Update,
            (follow_player, keep_bot_playing).run_if(is_showing::<Title>).in_set(FrameSystems::Receive),
        );
}

/// What the title screen offers to continue, and to whom it can switch.
#[derive(Resource, Default)]
struct Title {
    /// The player for whom `to_continue` was chosen.
    player: Player,
    to_continue: Option<ShownSave>,
    /// How many unfinished games there are.
    saves: usize,
    players: Vec<Player>,
}

impl Title {
    /// The field of the game to continue, if anything has been played on it.
    fn field(&self) -> Option<&FieldPicture> {
        self.to_continue.as_ref().filter(|shown| shown.save.time > 0)?.field.as_ref()
    }
}

impl ScreenData for Title {
    const SCREEN: Screen = Screen::Title;
}

#[derive(Event, Clone)]
enum TitleAction {
    Continue(GameId),
    SwitchTo(Player),
    Quit,
}

fn act(
    action: On<TitleAction>,
    mut settings: ResMut<Settings>,
    mut store: StoreJobs,
    mut exit: MessageWriter<AppExit>,
) {
    match action.event() {
        TitleAction::Continue(id) => store.fetch(OpenSave(*id), game::resume),
        TitleAction::SwitchTo(player) => settings.switch_to(player.clone()),
        TitleAction::Quit => {
            exit.write(AppExit::Success);
        }
    }
}

fn load(settings: Res<Settings>, mut store: StoreJobs) {
    store.load(ReadTitle(settings.player.clone()), show_title);
}

fn show_title(In(loaded): In<Title>, mut title: ResMut<Title>) {
    *title = Title { player: std::mem::take(&mut title.player), ..loaded };
}

/// Gives another player their own game to continue, and the focus on their own next step.
fn follow_player(mut title: ResMut<Title>, settings: Res<Settings>, mut focus: ResMut<Focus>, store: StoreJobs) {
    if title.player != settings.player {
        title.player = settings.player.clone();
        focus.reset_on(Screen::Title);
        load(settings, store);
    }
}

/// Reads what the title screen shows to a player.
struct ReadTitle(Player);

impl StoreQuery for ReadTitle {
    type Answer = Title;

    fn run(self, database: &Database) -> Result<Title, StoreError> {
        let saves = database.saves()?;
        // The player's own games come first, and a match that waits between rounds comes after any game in play.
        let best = saves.iter().min_by_key(|save| (save.player != self.0, save.time == 0));
        let to_continue = best.map(|save| ShownSave::read(database, save));
        Ok(Title { player: self.0, to_continue, saves: saves.len(), players: database.players()? })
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

//! The list of players: create, switch, rename and delete.

use bevy::prelude::*;

use super::{change_settings, dialog, name_entry::NameEntry, profile::Profile};
use crate::{
    store::{Store, settings::Settings},
    text::player::Player,
    theme::colours,
    ui::{Control, Element, Page, Pager, Screen, Screens, TextStyle, Ui, column, row, shorten, spacer, text},
};

const ROWS: usize = 8;

#[derive(Default)]
pub(super) struct Players {
    pager: Pager,
    shown: Vec<Player>,
}

impl Screen for Players {
    fn first_focus(&self, _: &World) -> String {
        "new-player".into()
    }

    fn refresh(&mut self, world: &World) {
        let mut all =
            world.resource::<Store>().read(|database| database.players()).unwrap_or_else(|_| vec![Player::default()]);
        let current = &world.resource::<Settings>().player;
        all.extend((!all.contains(current)).then(|| current.clone()));
        self.shown = self.pager.take(&all, ROWS).to_vec();
    }

    fn page(&self, ui: &Ui) -> Page {
        let new = ui.button("new-player", |world| Screens::open(world, NameEntry::new(None)));
        let rows = self.shown.iter().enumerate().map(|(index, player)| player_row(ui, index, player));
        let pager = ui.pager(self.pager, |players: &mut Self| &mut players.pager);
        Page::menu(
            ui,
            ui.headed(ui.text("players"), [spacer()].into_iter().chain(pager), column(8.0).child(new).children(rows)),
        )
    }
}

fn player_row(ui: &Ui, index: usize, player: &Player) -> Element {
    let with_player = |act: fn(&mut World, Player)| {
        let player = player.clone();
        move |world: &mut World| act(world, player.clone())
    };
    let button =
        |key: &str, act| ui.small_button(&format!("{key}-{index}"), ui.text(key), with_player(act)).width(130.0);
    let switch = with_player(|world, player| {
        change_settings(world, |settings| settings.player = player);
        Screens::back(world);
    });
    let name = text(shorten(&ui.locale.player(player), TextStyle::STRONG, ui.content().x - 560.0), TextStyle::STRONG);
    let current = (*player == ui.settings.player)
        .then(|| text(ui.text("playing-now"), TextStyle::LABEL.coloured(colours::ACCENT)));
    let card =
        ui.card(Control::new(&format!("player-{index}"), switch)).share().children([name, spacer()]).children(current);
    let changes = if player.is_anonymous() {
        [column(0.0).width(130.0), column(0.0).width(130.0)]
    } else {
        [
            button("rename", |world, player| Screens::open(world, NameEntry::new(Some(player)))),
            button("delete", ask_to_delete),
        ]
    };
    row(8.0)
        .children([card, button("profile", |world, player| Screens::open(world, Profile::of(player)))])
        .children(changes)
}

fn ask_to_delete(world: &mut World, player: Player) {
    let name = shorten(player.as_str(), TextStyle::BUTTON, 500.0);
    let question = world.resource::<crate::text::locale::Locale>().with("delete-question", [("name", name.into())]);
    dialog::ask(world, question, "delete", move |world| {
        if dialog::from_store(world, |database| database.delete_player(&player)).is_some() {
            change_settings(world, |settings| {
                settings.players.remove(&player);
                settings.player = if settings.player == player { Player::default() } else { settings.player.clone() };
            });
        }
    });
}

//! Opens screens over one another, and goes back through them.

use bevy::prelude::*;

use super::states::Screen;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(OpenScreens(vec![Screen::Title]))
        .add_observer(open_screen)
        .add_observer(go_back)
        .add_observer(go_to_title)
        .add_observer(despawn_on_close);
}

/// Shows a screen. The one that it covers stays open, and going back returns to it.
#[derive(Event, Clone, Copy)]
pub struct OpenScreen(pub Screen);

/// Closes the screen that is showing. The title screen cannot be closed.
#[derive(Event, Clone, Copy)]
pub struct GoBack;

/// Closes every screen above the title screen.
#[derive(Event, Clone, Copy)]
pub struct GoToTitle;

/// Triggered when a screen is left for good. `OnExit` also runs when a screen is only covered.
#[derive(Event)]
pub struct ScreenClosed(pub Screen);

/// Despawns its entity when the screen is closed. Unlike `DespawnOnExit`, it outlasts the screen being covered.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct DespawnOnClose(pub Screen);

/// The screens that are open. The title screen comes first, and the screen that is showing last.
#[derive(Resource)]
struct OpenScreens(Vec<Screen>);

impl OpenScreens {
    fn close_all_above(&mut self, kept: usize, commands: &mut Commands) {
        for screen in self.0.drain(kept..).rev() {
            commands.trigger(ScreenClosed(screen));
        }
        if let Some(&showing) = self.0.last() {
            commands.set_state(showing);
        }
    }
}

fn open_screen(open: On<OpenScreen>, mut screens: ResMut<OpenScreens>, mut commands: Commands) {
    let OpenScreen(screen) = *open;
    // A screen has one set of data, so it can be open only once.
    let place = screens.0.iter().position(|&each| each == screen).unwrap_or_else(|| {
        screens.0.push(screen);
        screens.0.len() - 1
    });
    screens.close_all_above(place + 1, &mut commands);
}

fn go_back(_: On<GoBack>, mut screens: ResMut<OpenScreens>, mut commands: Commands) {
    let kept = (screens.0.len() - 1).max(1);
    screens.close_all_above(kept, &mut commands);
}

fn go_to_title(_: On<GoToTitle>, mut screens: ResMut<OpenScreens>, mut commands: Commands) {
    screens.close_all_above(1, &mut commands);
}

fn despawn_on_close(closed: On<ScreenClosed>, owned: Query<(Entity, &DespawnOnClose)>, mut commands: Commands) {
    for (entity, _) in owned.iter().filter(|(_, owner)| owner.0 == closed.0) {
        commands.entity(entity).try_despawn();
    }
}

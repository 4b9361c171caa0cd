//! The editor, which sets up the practice board: it paints cells, and takes a typed queue.

use bevy::prelude::*;

use super::{PracticeAction, editor_page};
use crate::{
    app::{frame::FrameSystems, navigation::GoBack, states::Screen},
    coach::{PositionEdit, PracticeBoard},
    controls::{Edit, Intent, Intents},
    rules::{GridPos, Letter},
    screens::learn::pictures::FIELD,
    ui::{AppScreenExt, ScreenData, cycled, is_showing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_screen::<Editor, _>(editor_page::page)
        .add_observer(act)
        .add_systems(Update, take_typing.run_if(is_showing::<Editor>).before(FrameSystems::React));
}

/// The editor's tools. What they have changed is the [`PracticeBoard`]'s edit.
#[derive(Resource)]
pub(super) struct Editor {
    pub cursor: GridPos,
    pub brush: Letter,
}

impl ScreenData for Editor {
    const SCREEN: Screen = Screen::Editor;
}

impl Default for Editor {
    fn default() -> Self {
        Self { cursor: default(), brush: Letter::GARBAGE }
    }
}

impl Editor {
    /// Moves the cursor, which stops at the edges of the field.
    fn move_cursor(&mut self, by: GridPos) {
        let to = self.cursor + by;
        self.cursor = GridPos::new(to.x.clamp(0, FIELD.x as i32 - 1), to.y.clamp(0, FIELD.y as i32 - 1));
    }
}

/// The colours that can be painted: that of garbage, and each piece's.
pub(super) fn brushes(edit: &PositionEdit) -> Vec<Letter> {
    std::iter::once(Letter::GARBAGE).chain(edit.letters()).collect()
}

#[derive(Event, Clone, Copy)]
pub(super) enum EditorAction {
    MoveCursor(GridPos),
    PaintAtCursor,
    /// Fills the cursor's row, but for the cursor's own cell.
    FillRow,
    EmptyField,
    ChooseBrush(Letter),
    StepBrush(i32),
    StepHold(i32),
    AddToQueue(Letter),
    EraseFromQueue,
    Done,
}

fn act(
    action: On<EditorAction>,
    If(mut editor): If<ResMut<Editor>>,
    If(mut board): If<ResMut<PracticeBoard>>,
    mut commands: Commands,
) {
    let Some(edit) = board.edit_mut() else { return };
    match *action {
        EditorAction::MoveCursor(by) => editor.move_cursor(by),
        EditorAction::PaintAtCursor => edit.paint(editor.cursor, edit.stroke_colour(editor.cursor, editor.brush)),
        EditorAction::FillRow => edit.fill_row(editor.cursor, editor.brush),
        EditorAction::EmptyField => edit.empty_field(),
        EditorAction::ChooseBrush(letter) => editor.brush = letter,
        EditorAction::StepBrush(by) => editor.brush = cycled(&brushes(edit), &editor.brush, by),
        EditorAction::StepHold(by) => {
            let choices: Vec<_> = std::iter::once(None).chain(edit.letters().map(Some)).collect();
            edit.hold = cycled(&choices, &edit.hold, by);
        }
        EditorAction::AddToQueue(letter) => edit.add_to_queue(letter),
        EditorAction::EraseFromQueue => edit.erase_from_queue(),
        EditorAction::Done => {
            commands.trigger(GoBack);
            commands.trigger(PracticeAction::FinishEdit);
        }
    }
}

fn take_typing(intents: Res<Intents>, mut commands: Commands) {
    for intent in intents.iter() {
        match intent {
            Intent::Edit(Edit::Insert(typed)) => {
                for character in typed.chars() {
                    commands.trigger(EditorAction::AddToQueue(character.into()));
                }
            }
            Intent::Edit(Edit::Erase) => commands.trigger(EditorAction::EraseFromQueue),
            _ => {}
        }
    }
}

//! The practice board's history, pages and edits, with no app.

use minowell::{
    coach::{Moment, PracticeBoard, practice_rules},
    position::{Kind, Spot, drawn_blocks},
    record::{
        fumen::{Diagram, FumenPage},
        position::draw_board,
    },
    rules::{GridPos, Letter, Purpose, Stream},
};

fn diagram(drawing: &str) -> Diagram {
    Diagram { blocks: drawn_blocks(drawing), ..Diagram::default() }
}

fn moment(drawing: &str) -> Moment {
    Moment::first(practice_rules(), 1, diagram(drawing))
}

fn board_of(pages: Vec<FumenPage>) -> PracticeBoard {
    PracticeBoard::new(pages, Stream::new(1, Purpose::Pieces))
}

fn rows(board: &PracticeBoard) -> String {
    draw_board(&board.moment().snapshot.blocks, 10).join(" ")
}

fn page_number(board: &PracticeBoard) -> Option<usize> {
    board.fumen().map(|fumen| fumen.number())
}

/// An O in the left corner.
fn corner() -> Spot {
    Spot { kind: Kind::O, ..Spot::default() }
}

/// Two pages, each of which shows an O in the left corner.
fn two_pages() -> Vec<FumenPage> {
    let page = |drawing| {
        let mut page = FumenPage::from(diagram(drawing));
        page.piece = Some(('O'.into(), corner().cells()));
        page
    };
    vec![page(".........X"), page("........XX")]
}

#[test]
fn redo_follows_the_newest_branch() {
    let mut board = board_of(Vec::new());
    assert!(!board.undo() && !board.redo());
    board.play_on(moment("X........."));
    board.play_on(moment("XX........"));
    assert!(board.undo());
    board.play_on(moment("X.X......."));
    assert!(!board.redo());
    assert!(board.undo() && board.undo() && !board.undo());
    assert_eq!(rows(&board), "");
    assert!(board.redo() && board.redo() && !board.redo());
    assert_eq!(rows(&board), "X.X.......");
}

#[test]
fn pages_go_round_and_undo_returns_to_the_page_before() {
    let mut board = board_of(two_pages());
    board.turn_page(-1);
    assert_eq!((page_number(&board), rows(&board).as_str()), (Some(2), "........XX"));
    board.undo();
    assert_eq!((page_number(&board), board.page_piece()), (Some(1), Some(corner().cells())));
}

#[test]
fn a_new_field_closes_the_fumen_and_undo_opens_it_again() {
    let mut board = board_of(two_pages());
    board.empty_field();
    assert_eq!((page_number(&board), rows(&board).as_str()), (None, ""));
    board.undo();
    assert_eq!(page_number(&board), Some(1));
}

#[test]
fn a_position_from_elsewhere_belongs_to_no_fumen() {
    let mut board = board_of(two_pages());
    board.go_to(moment("X........."));
    assert_eq!(page_number(&board), None);
}

#[test]
fn only_the_pages_own_placement_on_its_own_field_leads_to_the_next_page() {
    let mut board = board_of(two_pages());
    assert!(board.leads_to_next_page(corner()));
    assert!(!board.leads_to_next_page(Spot { x: 1, ..corner() }));
    board.play_on(moment("....X....X"));
    assert_eq!((page_number(&board), board.page_piece()), (Some(1), None));
    assert!(!board.leads_to_next_page(corner()));
    board.turn_page(1);
    assert!(!board.leads_to_next_page(corner()), "no page follows the last");
}

#[test]
fn a_whole_edit_is_one_step_and_an_edit_that_changes_nothing_is_none() {
    let mut board = board_of(Vec::new());
    board.begin_edit(board.moment().clone());
    assert!(!board.finish_edit() && !board.undo());

    board.begin_edit(board.moment().clone());
    let edit = board.edit_mut().unwrap();
    edit.fill_row(GridPos::new(2, 0), Letter::GARBAGE);
    edit.paint(GridPos::new(0, 1), Some('T'.into()));
    edit.hold = Some('I'.into());
    assert!(board.finish_edit());
    assert_eq!(rows(&board), "T......... XX.XXXXXXX");
    assert_eq!(board.moment().diagram().hold, Some('I'.into()));
    assert!(board.undo() && !board.undo());
}

#[test]
fn a_stroke_from_a_cell_of_the_brushs_colour_empties() {
    let mut board = board_of(vec![diagram("X.........").into()]);
    board.begin_edit(board.moment().clone());
    let colour = |x, brush| board.edit().unwrap().stroke_colour(GridPos::new(x, 0), brush);
    assert_eq!(colour(0, Letter::GARBAGE), None);
    assert_eq!(colour(0, 'T'.into()), Some('T'.into()));
    assert_eq!(colour(1, Letter::GARBAGE), Some(Letter::GARBAGE));
}

#[test]
fn a_typed_queue_takes_only_pieces_and_at_most_ten_bags() {
    let mut board = board_of(Vec::new());
    board.begin_edit(board.moment().clone());
    let edit = board.edit_mut().unwrap();
    for character in format!("T, x{}", "O".repeat(80)).chars() {
        edit.add_to_queue(character.into());
    }
    edit.erase_from_queue();
    board.finish_edit();
    let queue: String = board.moment().whole_diagram().queue.into_iter().map(char::from).collect();
    assert_eq!(queue, format!("T{}", "O".repeat(68)));
}

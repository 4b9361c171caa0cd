//! The summary of a match: a card for each player, or a table of their figures round by round.

use bevy::prelude::*;

use crate::{
    record::{BoardFigures, Driver, RoundFigures},
    rules::BoardIndex,
    screens::{boards::RoundLayout, players::portrait, progress::bot_face},
    text::{figures, player::Player},
    theme::colours,
    ui::{Element, TextStyle, column, label, panel, row, spacer, text},
};

const PADDING: f32 = 14.0;
const CARD_GAP: f32 = 10.0;
const NARROWEST_CARD: f32 = 116.0;
/// The room between the two sides of a duel, for the round and its time.
const MIDDLE_WIDTH: f32 = 92.0;
/// With less room than this for a figure, the sides of a duel go one under the other.
const NARROWEST_FIGURE: f32 = 46.0;
/// From this room on, figures are set large.
const ROOMY_FIGURE: f32 = 62.0;

/// A column of the table.
#[derive(Clone, Copy)]
enum Column {
    Pps,
    Apm,
    App,
    Vs,
    Lines,
    Score,
}

impl Column {
    fn heading(self) -> &'static str {
        match self {
            Self::Pps => "summary-pps",
            Self::Apm => "summary-apm",
            Self::App => "summary-app",
            Self::Vs => "summary-vs",
            Self::Lines => "summary-lines",
            Self::Score => "summary-score",
        }
    }

    fn figure(self, board: BoardFigures) -> String {
        let rates = board.rates();
        match self {
            Self::Pps => format!("{:.2}", rates.pps()),
            Self::Apm => format!("{:.1}", rates.apm()),
            Self::App => format!("{:.2}", rates.app()),
            Self::Vs => format!("{:.1}", rates.vs()),
            Self::Lines => figures::number(board.lines),
            Self::Score => figures::number(board.score),
        }
    }
}

/// One line of the table: a round, or the whole match.
struct Line {
    name: String,
    figures: RoundFigures,
}

/// The rounds of a match so far, and the room in which they are shown.
pub(super) struct Summary<'a, 'w> {
    pub layout: &'a RoundLayout<'w>,
    pub rounds: &'a [RoundFigures],
    pub width: f32,
}

impl Summary<'_, '_> {
    fn boards(&self) -> impl Iterator<Item = BoardIndex> + use<> {
        (0..self.layout.boards.len()).map(BoardIndex)
    }

    /// The boards that have won the most rounds, unless all have.
    fn leaders(&self) -> Vec<BoardIndex> {
        let most = self.boards().map(|board| self.layout.wins(board)).max();
        let leaders: Vec<_> = self.boards().filter(|&board| Some(self.layout.wins(board)) == most).collect();
        if leaders.len() < self.layout.boards.len() { leaders } else { Vec::new() }
    }

    fn face(&self, board: BoardIndex, size: f32) -> Element {
        let ui = self.layout.ui;
        match (self.layout.boards[board.0].person, self.layout.record.boards[board.0].driver) {
            (Some(person), _) => portrait(ui, &person.player, size),
            (None, Driver::Person | Driver::Remote) => portrait(ui, &Player::default(), size),
            (None, bot) => bot_face(ui, bot, size),
        }
    }

    /// A board's name in its team's colour, after the team's mark.
    fn name(&self, board: BoardIndex, style: TextStyle, width: f32) -> Element {
        let ui = self.layout.ui;
        let name = self.layout.name(board);
        let (name, colour) = match self.layout.record.boards[board.0].start.team {
            Some(team) => (format!("{} {name}", ui.locale.team_mark(team)), colours::team(team)),
            None => (name, colours::TEXT),
        };
        text(ui.shorten(&name, style, width), style.coloured(colour))
    }

    /// A card for each board: who played it, which rounds they won, and the lines that they cleared.
    pub fn cards(&self) -> Element {
        let count = self.layout.boards.len();
        let most_columns = (((self.width + CARD_GAP) / (NARROWEST_CARD + CARD_GAP)) as usize).clamp(1, 4);
        let rows = count.div_ceil(most_columns);
        let columns = count.div_ceil(rows) as f32;
        let width = (((self.width + CARD_GAP) / columns - CARD_GAP).floor() - 1.0).min(280.0);
        let leaders = self.leaders();
        let is_large = rows == 1 && width > 170.0 && !self.layout.ui.is_short();
        let cards = self.boards().map(|board| self.card(board, width, is_large, leaders.contains(&board)));
        row(CARD_GAP).flowing(CARD_GAP).justify(JustifyContent::Center).align(AlignItems::Stretch).children(cards)
    }

    fn card(&self, board: BoardIndex, width: f32, is_large: bool, has_won: bool) -> Element {
        let ui = self.layout.ui;
        let (face_size, style, dot) =
            if is_large { (128.0, TextStyle::VALUE, 22.0) } else { (60.0, TextStyle::STRONG, 14.0) };
        let title = if has_won { ui.text("summary-winner") } else { ui.text("summary-well-played") };
        let title_style = if is_large { TextStyle::BUTTON } else { TextStyle::LABEL };
        let title = text(title, title_style.coloured(if has_won { colours::GOLD } else { colours::DIM }));
        let dots = self.rounds.iter().map(|round| {
            let colour = if round.winners.contains(&board) { colours::GOLD } else { colours::EDGE };
            column(0.0).size(dot, dot).ground(colour, dot / 2.0)
        });
        let dots = row(dot / 3.0).flowing(dot / 3.0).width(width - 20.0).justify(JustifyContent::Center).children(dots);
        let lines = BoardFigures::total(self.rounds, board).lines;
        let lines = text(ui.locale.with("count-lines", [("lines", lines.into())]), TextStyle::BODY);
        let parts = [title, self.face(board, face_size), self.name(board, style, width - 16.0), dots, lines];
        let card = panel(if is_large { 14.0 } else { 6.0 }).padding(8.0, if is_large { 28.0 } else { 12.0 });
        let card = card.width(width).align(AlignItems::Center).children(parts);
        // The panel's own outline is the theme's, so the winner's is drawn over it.
        let ring =
            has_won.then(|| column(0.0).covering().ground(Color::NONE, ui.look.corner_radius).edge(colours::GOLD, 3.0));
        card.children(ring)
    }

    fn columns(&self) -> &'static [Column] {
        if self.layout.record.rules().is_race() {
            &[Column::Pps, Column::Lines, Column::Score]
        } else {
            &[Column::Pps, Column::Apm, Column::App, Column::Vs]
        }
    }

    /// Each round, and then the whole match if it has had several.
    fn lines(&self) -> Vec<Line> {
        let ui = self.layout.ui;
        let round = |(figures, number): (&RoundFigures, usize)| Line {
            name: ui.locale.with("match-round", [("number", number.into())]),
            figures: figures.clone(),
        };
        let mut lines: Vec<Line> = self.rounds.iter().zip(1..).map(round).collect();
        if lines.len() > 1 {
            let boards = self.boards().map(|board| BoardFigures::total(self.rounds, board)).collect();
            lines.push(Line {
                name: ui.text("summary-match"),
                figures: RoundFigures { winners: self.leaders(), boards },
            });
        }
        lines
    }

    /// Every board's figures in each round. The winners' lie on gold, and have its dot.
    pub fn table(&self) -> Element {
        let inside = self.width - 2.0 * PADDING;
        let figure_width = ((inside - MIDDLE_WIDTH) / (2 * self.columns().len()) as f32).floor();
        let is_duel = self.layout.boards.len() == 2 && figure_width >= NARROWEST_FIGURE;
        let rows = if is_duel { self.duel_rows(figure_width) } else { self.list_rows(inside) };
        panel(4.0).width(self.width).padding(PADDING, PADDING).children(rows)
    }

    fn headings(&self, figure_width: f32) -> Element {
        let ui = self.layout.ui;
        let cell = |column: &Column| row(0.0).width(figure_width).centred().child(label(ui.text(column.heading())));
        row(0.0).children(self.columns().iter().map(cell))
    }

    fn figures(&self, line: &Line, board: BoardIndex, figure_width: f32) -> Element {
        let ui = self.layout.ui;
        let style = if figure_width >= ROOMY_FIGURE { TextStyle::STRONG } else { TextStyle::LABEL };
        let style = style.coloured(if line.figures.winners.contains(&board) { colours::GOLD } else { colours::TEXT });
        let cell = |column: &Column| {
            let figure = ui.shorten(&column.figure(line.figures.board(board)), style, figure_width);
            row(0.0).width(figure_width).centred().child(text(figure, style))
        };
        row(0.0).children(self.columns().iter().map(cell))
    }

    /// The two sides face each other, with the round between them.
    fn duel_rows(&self, figure_width: f32) -> Vec<Element> {
        let is_short = self.layout.ui.is_short();
        let side_width = figure_width * self.columns().len() as f32;
        let (face_size, style, height) =
            if is_short { (36.0, TextStyle::STRONG, 38.0) } else { (56.0, TextStyle::BUTTON, 46.0) };
        let between = |[left, right]: [Element; 2], middle: Element| {
            row(0.0).children([left, middle.width(MIDDLE_WIDTH).centred(), right])
        };
        let sides = [BoardIndex(0), BoardIndex(1)];
        let heads = sides.map(|board| {
            let name = self.name(board, style, side_width - face_size - 12.0);
            row(10.0).width(side_width).centred().children([self.face(board, face_size), name])
        });
        let mut rows =
            vec![between(heads, column(0.0)), between(sides.map(|_| self.headings(figure_width)), column(0.0))];
        for line in self.lines() {
            let has_won = sides.map(|board| line.figures.winners.contains(&board));
            let figures = sides.map(|board| {
                self.figures(&line, board, figure_width).height(height).ground(band(has_won[board.0]), 6.0)
            });
            let mark = |has_won: bool| row(0.0).width(16.0).centred().children(has_won.then(win_mark));
            let time = text(figures::time(line.figures.time(), 0), TextStyle::SMALL);
            let name = text(line.name.clone(), TextStyle::LABEL.coloured(colours::TEXT));
            let middle = column(0.0).children([name, row(4.0).children([mark(has_won[0]), time, mark(has_won[1])])]);
            rows.push(between(figures, middle));
        }
        rows
    }

    /// A row for each board under the name of each round. The whole match comes first, since the list may be long.
    fn list_rows(&self, width: f32) -> Vec<Element> {
        let count = self.columns().len() as f32;
        let figure_width = (0.6 * width / count).min(96.0).floor();
        let name_width = width - count * figure_width;
        let mut lines = self.lines();
        let match_lines = usize::from(lines.len() > 1);
        lines.rotate_right(match_lines);
        let is_roomy = figure_width >= ROOMY_FIGURE && !self.layout.ui.is_short();
        let (height, style) = if is_roomy { (36.0, TextStyle::STRONG) } else { (28.0, TextStyle::LABEL) };
        let mut rows = Vec::new();
        for line in lines {
            let title = format!("{} · {}", line.name, figures::time(line.figures.time(), 0));
            let title = text(title, TextStyle::LABEL.coloured(self.layout.ui.look.accent));
            rows.push(row(0.0).height(26.0).children([title, spacer(), self.headings(figure_width)]));
            for board in self.boards() {
                let has_won = line.figures.winners.contains(&board);
                let name = [self.face(board, height - 6.0), self.name(board, style, name_width - height - 32.0)];
                let name = row(6.0).width(name_width).padding(6.0, 0.0).children(name).children(has_won.then(win_mark));
                let parts = [name, self.figures(&line, board, figure_width)];
                rows.push(row(0.0).height(height).ground(band(has_won), 6.0).children(parts));
            }
        }
        rows
    }
}

/// The dot of a round that was won, as under a board.
fn win_mark() -> Element {
    column(0.0).size(10.0, 10.0).ground(colours::GOLD, 5.0)
}

/// The ground of a board's figures.
fn band(has_won: bool) -> Color {
    if has_won { colours::GOLD.with_alpha(0.06) } else { colours::WELL.with_alpha(0.5) }
}

//! Who has won a round, or with it the match.

use crate::{
    bot::{BotPlayer, Forfeit},
    play::RoundResult,
    screens::boards::{RoundLayout, RoundMenu},
    theme::colours,
    ui::{Element, Entrance, TextStyle, column, text},
};

/// Who has won the round, or with it the match. It comes with the key of the words for playing on.
pub fn versus_verdict(layout: &RoundLayout, result: &RoundResult) -> (Element, &'static str) {
    let ui = layout.ui;
    let first_to = layout.record.versus.map_or(1, |versus| versus.first_to.get());
    let (heading_style, score_style) = if RoundMenu::is_compact(ui) {
        (TextStyle::BUTTON, TextStyle::TITLE)
    } else {
        (TextStyle::VALUE, TextStyle::RESULT)
    };
    let winner = result.winners.first().copied();
    let is_decided = winner.is_some_and(|winner| layout.wins(winner) >= first_to);
    let heading = match winner {
        None if layout.boards.iter().any(|board| board.phase.end().is_none()) => ui.text("no-winner"),
        None => ui.text("draw"),
        Some(winner) => {
            let name = layout.side_name(winner);
            ui.locale.with(if is_decided { "wins-match" } else { "wins-round" }, [("name", name.into())])
        }
    };
    // With more sides, the dots under each give the standing.
    let sides = layout.record.sides();
    let score = (sides.len() == 2).then(|| {
        let [first, second] = [0, 1].map(|index| layout.wins(sides[index][0]));
        text(format!("{first} – {second}"), score_style.coloured(ui.look.accent))
    });
    let forfeit = layout.boards.iter().find_map(|board| layout.world.get::<BotPlayer>(board.entity)?.forfeit());
    let forfeit = forfeit.map(|forfeit| {
        let cause = ui.text(match forfeit {
            Forfeit::CannotStart(_) => "forfeit-cannot-start",
            Forfeit::RefusedRules => "forfeit-refused-rules",
            Forfeit::Hung => "forfeit-hung",
            Forfeit::Died => "forfeit-died",
            Forfeit::Flooded => "forfeit-flooded",
            Forfeit::IllegalMoves => "forfeit-illegal-moves",
        });
        text(ui.locale.with("forfeit", [("cause", cause.into())]), TextStyle::LABEL.coloured(colours::GOLD)).wrapping()
    });
    let verdict = column(4.0)
        .child(text(heading, heading_style).wrapping().with(Entrance::STAMP))
        .children(score)
        .child(text(ui.locale.with("first-to-wins", [("wins", first_to.into())]), TextStyle::BODY.dim()))
        .children(forfeit);
    (verdict, if is_decided { "rematch" } else { "next-round" })
}

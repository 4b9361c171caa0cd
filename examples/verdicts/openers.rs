//! Well-known openers, built in whatever order a seed's pieces allow. A small letter is of the second bag.

use minowell::{
    coach::{Hand, OpenerShape},
    position::{Position, Spot},
    rules::{GridPos, Purpose, Stream},
};

use super::{
    Case,
    games::{deal, situation},
};

/// TKI, MKO, the DT cannon with its second bag, the perfect clear opener, Albatross, Hachispin, the C-spin, Ajanba,
/// Gamushiro, the BT cannon and Pelican.
pub const KNOWN: &[&str] = &[
    ".......J.. L..ZZ.SJJJ LTTTZZSSOO LLTIIIISOO",
    "S.....Z..I SS...ZZ..I JSTTTZLOOI JJJTLLLOOI",
    "..ll...... ...lzz...i jj.lTzzooi j..TTTIooi j...SSIZZi OO.SSLIJZZ OO.LLLIJJJ",
    "LLLI....SS LOOI...SST JOOI..ZZTT JJJI...ZZT",
    "...ZZ....I S...ZZJJJI SS.OOLLLJI .S.OOL...I",
    "......Z... I....ZZ... I.JJJZ.... ILLLJOO.SS IL...OOSS.",
    "JJ........ J......... J.TTT..... L..TS...OO L.ZZSS..OO LL.ZZSIIII",
    "S......... SS..ZZ.LLL JSTTTZZLOO JJJTIIIIOO",
    "S......I.. SS....TI.. JS.ZZTTIOO JJJ.ZZTIOO",
    "LLL..S.... LT...SS.OO TTT.ZZSJOO IIII.ZZJJJ",
    ".....LL..I SZZ...LOOI SSZZ.JLOOI .S...JJJ.I",
];

/// Number One and Speedboat.
pub const UNKNOWN: &[&str] =
    &["....LL.... .....L..S. IIII.LZZSS JJJ..OOZZS ..J..OO...", "...LL....I ....LOOS.I ZZ.JLOOSSI .ZZJJJ..SI"];

/// Tries the pieces of one seed after another, from a range of this seed's own, until the opener can be built.
pub fn built(drawing: &str, seed: u64) -> Vec<Case> {
    const TRIES: u64 = 2000;
    let opener = OpenerShape::drawn("", drawing, Hand::BOTH[seed as usize % 2]);
    let mode = ["marathon", "ultra", "versus"][seed as usize % 3];
    let attempt = |pieces| build(Position::default(), Stream::new(pieces, Purpose::Pieces), &opener.pieces);
    let steps = (seed * TRIES..(seed + 1) * TRIES).find_map(attempt).unwrap_or_default();
    steps.into_iter().rev().map(|(position, spot)| (situation(mode, &position), spot)).collect()
}

/// The last placement comes first. Only that one may clear lines.
fn build(mut position: Position, mut stream: Stream, pieces: &[Vec<GridPos>]) -> Option<Vec<(Position, Spot)>> {
    if pieces.is_empty() {
        return Some(Vec::new());
    }
    deal(&mut position, &mut stream);
    let mut spots = position.legal_spots();
    spots.sort_by_key(|spot| std::cmp::Reverse(spot.spin));
    spots.into_iter().find_map(|spot| {
        let rest: Vec<_> = pieces.iter().filter(|piece| **piece != spot.cells()).cloned().collect();
        let mut after = position.clone();
        after
            .play(spot)
            .filter(|outcome| rest.len() < pieces.len() && (outcome.clear.lines == 0 || rest.is_empty()))?;
        let mut steps = build(after, stream.clone(), &rest)?;
        steps.push((position.clone(), spot));
        Some(steps)
    })
}
